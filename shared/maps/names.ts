/** The name itself, or with the first number that makes it differ from those taken. */
export function unusedName(name: string, taken: Iterable<string | null>): string {
  const names = taken instanceof Set ? taken : new Set(taken);
  const stem = name.replace(/ \d+$/, '');
  let unused = name;
  for (let number = 2; names.has(unused); number++) unused = `${stem} ${number}`;
  return unused;
}
