import type { Message } from '../../locales/translate';
import type { Query } from '../../maps/document';
import { cellAt, isPassable, type Grid } from '../../maps/grid';
import { namesNote } from '../summary';
import type { Thing } from './level';
import { centreOf } from './shapes';

export function findEnds(grid: Grid, things: Thing[]): { query: Query; notes: Message[] } {
  const found: Record<'start' | 'goal' | 'stray', { name: string; cell: number }[]> = {
    start: [],
    goal: [],
    stray: [],
  };
  for (const { end, name, shape } of things) {
    if (!end) continue;
    const [x, y] = centreOf(shape);
    const cell = cellAt(grid, Math.floor(x), Math.floor(y));
    found[cell >= 0 && isPassable(grid, cell) ? end : 'stray'].push({ name, cell });
  }
  const [starts, goals, strays] = [found.start, found.goal, found.stray].map((ends) =>
    ends.map(({ name }) => name),
  );
  return {
    query: { start: found.start[0]?.cell ?? null, goals: [...new Set(found.goal.map(({ cell }) => cell))] },
    notes: [
      ...namesNote('read.startFrom', starts.slice(0, 1)),
      ...namesNote('read.goalsFrom', goals),
      ...namesNote('tiled.otherStarts', starts.slice(1)),
      ...namesNote('tiled.strayEnds', strays),
    ],
  };
}
