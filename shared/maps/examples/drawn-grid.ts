import { newDocument, type MapDocument } from '../document';
import { emptyGrid, FLOOR, WALL, type Grid, type Moves } from '../grid';

/** A grid from rows of `.` floor, `#` wall, `S` start, `G` goal, and digits for further palette entries. */
export function drawnGrid(rows: string[], moves: Moves = '4'): MapDocument<Grid> {
  const grid = emptyGrid(rows[0].length, rows.length, moves);
  const symbols = [...rows.join('')];
  grid.cells.set(symbols.map((symbol) => (symbol === '#' ? WALL : Number(symbol) || FLOOR)));
  const goals = symbols.flatMap((symbol, cell) => (symbol === 'G' ? [cell] : []));
  return newDocument('', grid, { start: symbols.indexOf('S'), goals });
}
