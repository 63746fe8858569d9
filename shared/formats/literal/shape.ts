import type { Option, Choices } from '../choices';
import type { Binding } from './bindings';
import { isNoEdge } from './read-matrix';
import { hasGraphName, hasGridName } from './roles';
import { cellNumber } from './rows';
import type { List } from './values';

export type Shape = 'grid' | 'matrix' | 'edges';

/** Whether rows of numbers are a grid's cells, an adjacency matrix, or edges between numbered nodes. */
export function askShape(rows: List[], binding: Binding, cellEnds: boolean, choices: Choices): Shape {
  const width = rows[0].items.length;
  const everyCell = (test: (cell: number | undefined, row: number, column: number) => boolean): boolean =>
    rows.every(({ items }, row) => items.every((item, column) => test(cellNumber(item), row, column)));
  const square = width === rows.length && width > 1;
  const narrow = width === 2 || width === 3;
  if ((!square && !narrow) || !everyCell((cell) => cell !== undefined)) {
    return hasGraphName(binding) &&
      !hasGridName(binding) &&
      !cellEnds &&
      cellNumber(rows[0].items[0]) !== undefined
      ? 'matrix'
      : 'grid';
  }

  const options: (Option & { value: Shape })[] = [{ value: 'grid', label: { key: 'literal.asGrid' } }];
  if (square) options.push({ value: 'matrix', label: { key: 'literal.asMatrix' } });
  if (narrow) options.push({ value: 'edges', label: { key: 'literal.asEdges' } });
  const ask = (guess: Shape, sure = true): Shape =>
    choices.one('contents', options, guess, sure ? undefined : { key: 'literal.shapeDoubt' });

  if (narrow && /edge|link|arc/i.test(binding.name)) return ask('edges');
  if (cellEnds || hasGridName(binding)) return ask('grid');
  const binary = everyCell((cell) => cell === 0 || cell === 1);
  if (!square) return binary ? ask('grid') : ask(hasGraphName(binding) ? 'edges' : 'grid', false);
  const hollow = rows.every(({ items }, row) => isNoEdge(cellNumber(items[row])));
  if (hasGraphName(binding)) return ask('matrix', hollow || binary);
  if (!hollow) return ask('grid');
  if (!binary) return ask('matrix');
  const symmetric = everyCell((cell, row, column) => cell === cellNumber(rows[column].items[row]));
  return symmetric && !everyCell((cell) => cell === 0) ? ask('matrix', false) : ask('grid');
}
