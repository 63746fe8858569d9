import { Problem } from '../../locales/problem';
import { headsEdges, headsNodes, roleOf, type Role } from './headings';
import { captionHeadings, columnsOf, sample, type Section } from './sections';

export interface Column {
  /** On the sheet. */
  index: number;
  /** Its heading, or else its number from 1. No two are the same. */
  name: string;
  role: Role | undefined;
  /** Most of its cells that are not empty hold numbers. */
  numeric: boolean;
  empty: boolean;
}

const MAX_COLUMNS = 1000;

function headingsOf({ sheet, rows, left, caption }: Section, hasHeader: boolean): string[] {
  if (hasHeader) return sheet.texts(rows[0], left);
  return (caption !== null && captionHeadings(sheet, caption, rows[0])?.slice(left)) || [];
}

/** What the first row, or the comment above it, says that the table lists. */
export function headedAs(section: Section): 'edges' | 'nodes' | null {
  for (const hasHeader of [false, true]) {
    const { sheet, rows } = section;
    if (hasHeader && columnsOf(section).some((column) => sheet.isNumber(rows[0], column))) break;
    const roles = headingsOf(section, hasHeader).slice(0, MAX_COLUMNS).map(roleOf);
    if (headsEdges(roles)) return 'edges';
    const numbersBelow = roles.some((role, at) => role && sheet.isNumber(rows.at(-1)!, section.left + at));
    if (headsNodes(roles) && numbersBelow) return 'nodes';
  }
  return null;
}

/** Whether the first row is a header. `perhaps` where its words are unknown, and are used nowhere else. */
export function guessHeader(section: Section): 'yes' | 'no' | 'perhaps' {
  const { sheet, rows, left } = section;
  const columns = columnsOf(section);
  if (columns.some((column) => sheet.isNumber(rows[0], column))) {
    // pandas numbers the columns that have no names, and leaves the heading of its index empty.
    return sheet.texts(rows[0], left).join() === ',0,1,2' ? 'yes' : 'no';
  }
  if (headingsOf(section, false).length > 0) return 'no';
  const words = new Set(columns.map((column) => sheet.word(rows[0], column)));
  words.delete(0);
  const last = rows.at(-1)!;
  const overNumbers = columns.some((column) => sheet.isText(rows[0], column) && sheet.isNumber(last, column));
  if (overNumbers && headedAs(section)) return 'yes';
  const recurs = rows.some((row, at) => {
    for (let column = left; at > 0 && column < sheet.width(row); column++)
      if (words.has(sheet.word(row, column))) return true;
    return false;
  });
  if (headedAs(section))
    return recurs && words.size === 2 && !/^from$/i.test(sheet.text(rows[0], left)) ? 'perhaps' : 'yes';
  if (recurs) return 'no';
  return overNumbers ? 'yes' : rows.length > 2 ? 'perhaps' : 'no';
}

export function readColumns(section: Section, hasHeader: boolean): { columns: Column[]; body: number[] } {
  const { sheet, rows, left } = section;
  const body = hasHeader ? rows.slice(1) : rows;
  const headings = headingsOf(section, hasHeader);
  const some = sample(body);
  const widths = some.map((row) => sheet.width(row) - left).sort((a, b) => a - b);
  // A list without costs can give one here and there.
  const expected = Math.max(headings.length, widths[widths.length >> 1] ?? 0, headings.length > 0 ? 0 : 3);
  const most = Math.min(headings.length > 2 ? headings.length : expected, MAX_COLUMNS);
  const wide = rows.find((row) => sheet.width(row) - left > most);
  if (wide !== undefined)
    throw new Problem('csv.wideRow', {
      line: sheet.line(wide),
      found: sheet.width(wide) - left,
      width: most,
    });

  const names = new Set<string>();
  const columns = columnsOf(section).map((index, at): Column => {
    let name = headings[at] || String(at + 1);
    while (names.has(name)) name = `${name} (${at + 1})`;
    names.add(name);
    const numbers = some.filter((row) => sheet.isNumber(row, index)).length;
    const texts = some.filter((row) => sheet.isText(row, index)).length;
    const isIndex = hasHeader && at === 0 && headings[0] === '';
    return {
      index,
      name,
      role: isIndex ? 'id' : roleOf(headings[at] ?? ''),
      numeric: numbers >= texts,
      empty: numbers + texts === 0 && body.every((row) => sheet.word(row, index) === 0),
    };
  });
  return { columns, body };
}

export function withRole(columns: Column[], role: Role): Column | undefined {
  return columns.find((column) => column.role === role);
}
