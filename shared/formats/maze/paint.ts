import { Problem } from '../../locales/problem';
import type { Query } from '../../maps/document';
import { WALL, type Grid } from '../../maps/grid';
import type { Meaning } from './symbols';

/** Puts what a symbol on this line of the text means into a grid that began as floor. */
export function paint(grid: Grid, query: Query, cell: number, meaning: Meaning, line: number): void {
  if (meaning === 'wall') grid.cells[cell] = WALL;
  else if (meaning === 'goal') query.goals.push(cell);
  else if (meaning === 'start') {
    if (query.start !== null) throw new Problem('maze.twoStarts', { line });
    query.start = cell;
  }
}
