/**
 * What a spreadsheet would run as a formula, and what the reader would take for a comment or trim. Leading
 * apostrophes are passed over, so that text which only looks guarded is guarded too, and comes back whole.
 */
const AT_RISK = /^'*[=+\-@＝＋－＠#\s]|\s$/;

/** What a spreadsheet would turn into another number or a date: `007`, `1E5`, `1-2` and long ids. */
const REWRITTEN = /^'*(?:0\d+|\d{12,}|\d+e\d+|\d{1,2}[-/]\d{1,2})$/i;

const needsGuard = (text: string): boolean => AT_RISK.test(text) || REWRITTEN.test(text);

export function guard(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** The text of a cell as it was typed or guarded. */
export function unguard(cell: string): string {
  if (cell[0] === "'" && needsGuard(cell.slice(1))) return cell.slice(1);
  const text = cell.trim();
  // The parser sees quotes only straight after a separator, and people type a space there.
  return cell[0] === ' ' && /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}
