import { Problem } from '../../locales/problem';
import { newDocument, type Query } from '../../maps/document';
import { emptyGrid } from '../../maps/grid';
import type { Input, Reading } from '../format';
import { countNote, summarise } from '../summary';
import { findDrawing } from './drawing';
import { paint } from './paint';
import { MEANINGS } from './symbols';

export function read({ title, text }: Input): Reading {
  const drawing = findDrawing(text);
  if (!drawing) throw new Problem('literal.noMap');
  const rows = withoutSpacing(drawing.rows.map((row) => row.text));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  // Editors trim the spaces at the end of a line, so a short row is a mistake only where dots are the floor.
  const dotted = rows.some((row) => row.includes('.')) && !rows.some((row) => row.includes(' '));

  const grid = emptyGrid(width, rows.length);
  const query: Query = { start: null, goals: [] };
  rows.forEach((row, y) => {
    const { line } = drawing.rows[y];
    for (let x = 0; x < row.length; x++) {
      const meaning = MEANINGS.get(row[x]);
      if (!meaning) {
        const symbol = String.fromCodePoint(row.codePointAt(x)!);
        throw new Problem('maze.symbol', { line, column: x + 1, symbol });
      }
      paint(grid, query, y * width + x, meaning, line);
    }
    if (dotted && row.length !== rows[0].length)
      throw new Problem('maze.rowLength', { line, found: row.length, width: rows[0].length });
  });

  const notes = [
    ...summarise(grid),
    ...countNote('maze.shortRows', rows.filter((row) => row.length < width).length),
  ];
  const [other] = drawing.others;
  if (other) notes.push({ key: 'literal.otherText', values: { line: other.line } });
  return { document: newDocument(title, grid, query), notes };
}

/** One character for each cell: no indent, and nothing between cells. */
function withoutSpacing(lines: string[]): string[] {
  const plain = lines.map((line) => line.replaceAll('\u00a0', ' '));
  const separator = [',', ';', '\t'].find((mark) => plain.every((line) => line.trim().includes(mark)));
  if (separator) {
    const cells = (line: string): string[] => line.split(separator).map((cell) => cell.trim() || ' ');
    return plain.map((line) => cells(line).join('').trimEnd());
  }
  const trimmed = plain.map((line) => line.trim());
  if (trimmed.some((row) => row.includes('.')) && trimmed.every((row) => row.length === trimmed[0].length))
    return withoutGaps(trimmed);
  const indent = plain.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return withoutGaps(plain.map((line) => line.slice(indent).trimEnd()));
}

function withoutGaps(rows: string[]): string[] {
  const spaced = rows.every((row) => {
    for (let x = 1; x < row.length; x += 2) if (row[x] !== ' ') return false;
    return true;
  });
  return spaced ? rows.map((row) => row.replace(/(.) /g, '$1')) : rows;
}
