import { headsEdges, headsNodes, roleOf } from './headings';
import type { Sheet } from './sheet';

/** One of the tables on a sheet. */
export interface Section {
  sheet: Sheet;
  /** The sheet's rows, the header among them. Never empty. */
  rows: number[];
  /** Its first column, and the one after its last. */
  left: number;
  right: number;
  /** The row of the title or comment just above it. */
  caption: number | null;
}

export interface Sections {
  sections: Section[];
  /** Titles, comments and footnotes. */
  asides: number[];
}

const SAMPLE_ROWS = 1000;
const WIDEST_HEADER = 200;
export const TALLEST_TITLE = 4;

/** Enough rows to tell what the columns hold. */
export function sample(rows: number[]): number[] {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  return Array.from({ length: Math.ceil(rows.length / step) || 0 }, (_, index) => rows[index * step]);
}

export function columnsOf({ left, right }: Section): number[] {
  return Array.from({ length: right - left }, (_, index) => left + index);
}

export function splitSections(sheet: Sheet): Sections {
  const { blocks, asides } = splitBlocks(sheet);
  const sections: Section[] = [];
  for (const block of blocks) {
    const last = sections.at(-1);
    const repeats = last && block.headed && sameRow(sheet, last.rows[0], block.rows[0]);
    if (last && (repeats || !(block.headed || standsApart(sheet, last.rows, block.rows, sections.length)))) {
      for (const row of block.rows.slice(repeats ? 1 : 0)) last.rows.push(row);
    } else sections.push({ sheet, rows: block.rows, left: Infinity, right: 0, caption: block.caption });
  }
  for (const section of sections) {
    for (const row of section.rows) {
      section.left = Math.min(section.left, sheet.indent(row));
      section.right = Math.max(section.right, sheet.width(row));
    }
  }
  return { sections, asides };
}

interface Block {
  rows: number[];
  caption: number | null;
  headed: boolean;
}

/** Cuts at every empty row, aside and header. Most such cuts lie within a table, and are mended. */
function splitBlocks(sheet: Sheet): { blocks: Block[]; asides: number[] } {
  const blocks: Block[] = [];
  const asides: number[] = [];
  let labels = new Set<string>();
  for (let row = 0; row < sheet.height; row++) {
    const indent = sheet.indent(row);
    const alone = sheet.width(row) === indent + 1;
    // A triangular matrix has a row with nothing but its label.
    if (alone ? sheet.isText(row, indent) && !labels.has(sheet.text(row, indent)) : isComment(sheet, row)) {
      asides.push(row);
      continue;
    }
    const caption = asides.at(-1) === row - 1 ? row - 1 : null;
    const headed =
      isHeader(sheet, row) || (caption !== null && captionHeadings(sheet, caption, row) !== null);
    if (row === 0 || headed || caption !== null || sheet.line(row) > sheet.line(row - 1) + 1) {
      if (blocks.length < TALLEST_TITLE && sheet.width(row) > labels.size) labels = new Set(sheet.texts(row));
      blocks.push({ rows: [], caption, headed });
    }
    blocks.at(-1)!.rows.push(row);
  }
  return { blocks, asides };
}

/** A lone `#` is a wall, and `#1, #2, 5` is an edge. */
function isComment(sheet: Sheet, row: number): boolean {
  if (!sheet.beginsWithHash(row)) return false;
  const first = sheet.text(row, 0);
  if (first.length === 1) return false;
  return first[1] === ' ' || sheet.texts(row).every((_, column) => !sheet.isNumber(row, column));
}

/** Nodes can be named `x` and `y`, or `Start` and `End`: a header must also differ from a row next to it. */
function isHeader(sheet: Sheet, row: number): boolean {
  const width = sheet.width(row);
  if (width > WIDEST_HEADER) return false;
  let differs = row > 0 && sheet.width(row - 1) !== width;
  for (let column = 0; column < width; column++) {
    if (sheet.isNumber(row, column)) return false;
    differs ||=
      sheet.isText(row, column) &&
      ((row > 0 && sheet.isNumber(row - 1, column)) ||
        (row + 1 < sheet.height && sheet.isNumber(row + 1, column)));
  }
  if (!differs) return false;
  const roles = sheet.texts(row).map(roleOf);
  if (headsEdges(roles)) return true;
  return headsNodes(roles) && roles.some((role, column) => role && sheet.isNumber(row + 1, column));
}

/** The headings in a comment such as `# Cities: name, latitude, longitude`, if they fit the row below. */
export function captionHeadings(sheet: Sheet, caption: number, row: number): string[] | null {
  if (sheet.width(row) > WIDEST_HEADER || !sheet.text(caption, 0).startsWith('#')) return null;
  const text = sheet.texts(caption).join(',');
  const headings = text
    .slice(Math.max(text.indexOf(':'), 0) + 1)
    .split(/[,;\t]/)
    .map((heading) => heading.trim());
  if (headings.length !== sheet.width(row)) return null;
  const roles = headings.map(roleOf);
  return headsEdges(roles) || headsNodes(roles) ? headings : null;
}

function sameRow(sheet: Sheet, a: number, b: number): boolean {
  return sheet.texts(a).join('\n') === sheet.texts(b).join('\n');
}

/** Whether rows with no known header are a table of their own: below a title, or nodes next to edges. */
function standsApart(sheet: Sheet, above: number[], below: number[], sectionsAbove: number): boolean {
  const isTitle =
    sectionsAbove === 1 &&
    above.length <= TALLEST_TITLE &&
    below.length > above.length &&
    above.every((row) => sheet.width(row) < sheet.width(below[0]) && sheet.isText(row, 0));
  if (isTitle) return true;
  if (above.length < 2 || below.length < 2) return false;
  const [upper, lower] = [above, below].map((rows) => {
    const last = rows.slice(Math.max(1, rows.length - 20));
    if (!last.every((row) => sheet.isText(row, 0))) return null;
    if (last.every((row) => sheet.isNumber(row, 1) && sheet.isNumber(row, sheet.width(row) - 1)))
      return 'nodes';
    return last.every((row) => sheet.isText(row, 1)) ? 'edges' : null;
  });
  return upper !== null && lower !== null && upper !== lower;
}
