import { Problem } from '../../locales/problem';
import { emptyGrid, FLOOR, WALL, type Grid } from '../../maps/grid';
import { isList, quote, refuseCode, toNumber, type List } from './values';

export function readGrid(matrix: List): Grid {
  const rows = matrix.items.map((row, index) => {
    refuseCode(row);
    if (!isList(row)) throw new Problem('literal.notRow', { line: matrix.line, row: index });
    return row;
  });
  const width = rows[0].items.length;
  const grid = emptyGrid(width, rows.length, '4');
  grid.coordinates = 'row-column';
  rows.forEach(({ items, line }, row) => {
    items.forEach((item, column) => {
      const cell = typeof item === 'boolean' ? Number(item) : toNumber(item);
      if (cell !== 0 && cell !== 1)
        throw new Problem('literal.cell', { line, row, column, text: quote(item) });
      grid.cells[row * width + column] = cell === 1 ? WALL : FLOOR;
    });
    if (items.length !== width)
      throw new Problem('literal.rowLength', { line, row, found: items.length, width });
  });
  return grid;
}
