import type { AnyMap, MapDocument } from '../maps/document';
import { toWorld, worldLength } from '../maps/frame';
import { cellPoint } from '../maps/grid';
import { placeName } from '../maps/places';
import type { Result } from '../search/solve';

/** A path, and whatever else a search has to say about it. */
export type PathResult = Pick<Result, 'path' | 'edges' | 'cost'> & Partial<Result>;

/** A node is its name, and a cell is `[x, y]`. */
export function placeJson(map: AnyMap, place: number): string | number[] {
  return map.kind === 'graph' ? placeName(map, place) : cellPoint(map, place);
}

/** So that 0.05 × 3 is written as 0.15. */
export function tidyNumber(value: number): number {
  return Number(value.toFixed(9));
}

export function resultJson({ map, frame }: MapDocument, result: PathResult): object {
  const { status, path, cost, optimal, expanded, generated, searchMs } = result;
  const world =
    frame && map.kind === 'grid'
      ? {
          unit: frame.unit,
          length: tidyNumber(worldLength(map, frame, path)),
          path: path.map((cell) => toWorld(map, frame, cell).map(tidyNumber)),
        }
      : undefined;
  return {
    status,
    path: path.map((place) => placeJson(map, place)),
    cost,
    optimal,
    expanded,
    generated,
    searchMs,
    world,
  };
}
