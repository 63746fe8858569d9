import { headsEdges, roleOf } from './headings';

const SAMPLE_LENGTH = 100_000;
const CODE = /^\s*<|\{|\[\s*[[('"\d-]/;
/** An assignment of data, or a line that begins with nested or quoted tuples. */
const ROUND_CODE = /^[ \t]*(?:\w[\w :]{0,60}=[ \t]*[\w.]*[([]|\(\s*[('"])/m;
const HEADING = /^[\p{L}\d_" ]*(?:\([\p{L} ]*\))?$/u;
const CELL = /^(?:-?\d[\d.]*|[#.SG])$/;

/** Whether a text that is not named as a table is one. */
export function recognises(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const lines = sample.split('\n').filter((line) => /[^\s,;]/.test(line) && !/^# ./.test(line));
  const most = (isRow: (line: string) => boolean): boolean => {
    const rows = lines.filter(isRow).length;
    return rows >= 2 && rows >= lines.length * 0.6;
  };
  const isSeparated = (line: string): boolean => /\S *[\t,;]/.test(line);
  // Below a header, brackets and sentences are only what the cells hold.
  if (most(isSeparated) && isEdgeHeader(lines[0])) return true;
  if (CODE.test(text) || ROUND_CODE.test(sample)) return false;
  return (
    isPackedGrid(text) ||
    // Neither a sentence nor a query of a Moving AI scenario is a row.
    most((line) => isSeparated(line) && !/[a-z][.!?]$|\.map\t/.test(line)) ||
    most((line) => {
      const words = line.trim().split(/ +/);
      return words.length > 1 && words.slice(words.length === 3 ? 2 : 0).every((word) => CELL.test(word));
    })
  );
}

function isEdgeHeader(line: string): boolean {
  const cells = line.split(/[\t,;]/);
  return cells.every((cell) => HEADING.test(cell)) && headsEdges(cells.map(roleOf));
}

/** Rows such as `0110`, with nothing between the cells. */
export function isPackedGrid(text: string): boolean {
  return !/[^01SG\s]|\S[ \t]+\S/.test(text) && /\S\S[ \t]*\n\s*\S\S/.test(text);
}
