import { Problem } from '../../locales/problem';
import { newDocument } from '../../maps/document';
import { emptyGrid, FLOOR, WALL } from '../../maps/grid';
import type { Input, Reading } from '../format';
import { summarise } from '../summary';
import { rowReader } from '../symbol-rows';
import { excerpt, lineAt } from '../text';
import { LETTERED_TERRAINS } from './terrains';

export function read({ title, text }: Pick<Input, 'title' | 'text'>): Reading {
  const { width, height, end } = readHeader(text);
  const grid = emptyGrid(width, height, '8');
  const symbols = new Map(Object.entries({ '.': FLOOR, G: FLOOR, '@': WALL, O: WALL }));
  for (const [letter, terrain] of Object.entries(LETTERED_TERRAINS)) {
    if (text.includes(letter, end)) symbols.set(letter, grid.palette.push({ ...terrain }) - 1);
  }

  const readRow = rowReader(grid, symbols);
  const lines = text.slice(end).trimEnd().split('\n');
  const firstLine = lineAt(text, end);
  let y = 0;
  lines.forEach((untrimmed, index) => {
    const row = untrimmed.trim();
    const line = firstLine + index;
    if (row === '') return;
    if (y === height) throw new Problem('movingai.extraRows', { line, height });
    if (row.length < width && index === lines.length - 1) return;
    if (row.length !== width) throw new Problem('movingai.rowLength', { line, found: row.length, width });
    const x = readRow(row, y++);
    if (x >= 0) throw new Problem('movingai.letter', { line, column: x + 1, letter: row[x] });
  });
  if (y < height) throw new Problem('movingai.truncated', { found: y, height });

  const notes = summarise(grid);
  if (symbols.has('W')) notes.push({ key: 'movingai.water' });
  return { document: newDocument(title, grid), notes };
}

/** `end` is where the word `map` ends. */
function readHeader(text: string): { width: number; height: number; end: number } {
  if (!/^\s*(type|height|width)\s/i.test(text)) throw new Problem('movingai.foreign');
  const size = new Map<string, number>();
  for (const { 0: content, index } of text.matchAll(/\S.*/g)) {
    const entry = content.trim().toLowerCase();
    const end = index + content.length;
    if (entry === 'map') {
      const [width, height] = [size.get('width'), size.get('height')];
      if (!width || !height) throw new Problem('movingai.noSize');
      return { width, height, end };
    }
    const dimension = /^(width|height)\s+(\d+)$/.exec(entry);
    if (dimension) size.set(dimension[1], Number(dimension[2]));
    else if (!/^type\s+octile$/.test(entry) && end < text.length) {
      throw new Problem('movingai.header', { line: lineAt(text, index), text: excerpt(content) });
    }
  }
  throw new Problem('file.truncated', { line: lineAt(text, text.trimEnd().length) });
}
