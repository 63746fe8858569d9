import { Problem } from '../locales/problem';
import type { AnyMap, Query } from './document';
import { cellAt, cellPoint, isPassable, type Grid } from './grid';

/** One more than the highest place id. */
export function placeCount(map: AnyMap): number {
  return map.kind === 'graph' ? map.nodes.name.length : map.cells.length;
}

/** A node's name, or a cell in the map's own way of writing one. */
export function placeName(map: AnyMap, place: number): string {
  if (map.kind === 'graph') return map.nodes.name[place] ?? '';
  const [x, y] = cellPoint(map, place);
  return map.coordinates === 'x-y' ? `${x},${y}` : `(${y}, ${x})`;
}

/** The inverse of `placeName`. A name may differ in letter case if only one node has it. */
export function findPlace(map: AnyMap, text: string): number {
  if (map.kind === 'grid') return findCell(map, text);
  const exact = map.nodes.name.indexOf(text);
  if (exact >= 0) return exact;
  const wanted = text.trim().toLowerCase();
  const matches = (name: string | null): boolean => name?.toLowerCase() === wanted;
  const loose = map.nodes.name.findIndex(matches);
  if (loose >= 0 && loose === map.nodes.name.findLastIndex(matches)) return loose;
  throw new Problem('place.unknown', { name: text });
}

function findCell(grid: Grid, text: string): number {
  const match = /^[([]?\s*(-?\d+)[\s,;]+(-?\d+)\s*[)\]]?$/.exec(text.normalize('NFKC').trim());
  if (!match) throw new Problem('place.notCell', { name: text });
  const [a, b] = [Number(match[1]), Number(match[2])];
  const cell = grid.coordinates === 'x-y' ? cellAt(grid, a, b) : cellAt(grid, b, a);
  if (cell < 0) throw new Problem('place.offMap', { name: text, width: grid.width, height: grid.height });
  return cell;
}

export interface Ends {
  start: number;
  goals: number[];
}

/** The ends of a query that can be searched; for any other, throws the reason. */
export function checkEnds(map: AnyMap, { start, goals }: Query): Ends {
  if (start === null) throw new Problem('place.noStart');
  checkNotInWall(map, { start, goals: [] });
  return { start, goals: checkGoals(map, goals) };
}

export function checkGoals(map: AnyMap, goals: number[]): number[] {
  if (goals.length === 0) throw new Problem('place.noGoal');
  checkNotInWall(map, { start: null, goals });
  return goals;
}

export function checkNotInWall(map: AnyMap, { start, goals }: Query): void {
  if (map.kind === 'graph') return;
  if (start !== null && !isPassable(map, start))
    throw new Problem('place.startInWall', { name: placeName(map, start) });
  const walled = goals.find((goal) => !isPassable(map, goal));
  if (walled !== undefined) throw new Problem('place.goalInWall', { name: placeName(map, walled) });
}
