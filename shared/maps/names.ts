/** The name itself, or with the first number that makes it differ from those taken. */
export function unusedName(name: string, taken: Iterable<string | null>): string {
  const names = taken instanceof Set ? taken : new Set(taken);
  const stem = name.replace(/ \d+$/, '');
  let unused = name;
  for (let number = 2; names.has(unused); number++) unused = `${stem} ${number}`;
  return unused;
}

/** A to Z, then A2 to Z2, and so on. */
export function nthName(index: number): string {
  return String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26) + 1);
}
