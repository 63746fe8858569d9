/** Above this, names come from a program, and comparing them is not worth the wait. */
const MOST_TYPED_NAMES = 50_000;

/** The same for names that differ only in letter case, spacing, a final full stop or how a letter is encoded. */
export function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
}

/** Finds a name among these as it is spelt, or else as it is folded. */
export function nameFinder(names: string[]): (name: string) => number | undefined {
  const exact = new Map(names.map((name, index) => [name, index]));
  let loose: Map<string, number> | undefined;
  return (name) => {
    if (exact.has(name)) return exact.get(name);
    loose ??= new Map(names.map((name, index) => [folded(name), index]));
    return loose.get(folded(name));
  };
}

/** Pairs of names that may be one name, mistyped. */
export function lookalikes(names: string[]): string[] {
  if (names.length > MOST_TYPED_NAMES) return [];
  const find = nameFinder(names.map(folded));
  return names.flatMap((name) => {
    const other = names[find(folded(name))!];
    return other === name ? [] : [`${name} / ${other}`];
  });
}
