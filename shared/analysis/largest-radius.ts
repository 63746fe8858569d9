import { clearances } from '../maps/clearance';
import type { Query } from '../maps/document';
import type { Grid } from '../maps/grid';
import type { Sliced } from '../search/frontier-search';
import { defaultSettings } from '../search/settings';
import { Engine, solve } from '../search/solve';

/** The largest radius below the grid's own at which there is a path. Null if there is none even for a point. */
export function* largestRadius(grid: Grid, query: Query): Sliced<number | null> {
  const radii = clearances(grid.radius);
  let [passes, fails] = [-1, radii.length];
  while (fails - passes > 1) {
    const middle = (passes + fails) >> 1;
    const { cost } = yield* solve(new Engine({ ...grid, radius: radii[middle] }), query, defaultSettings(), {
      check: false,
    });
    if (cost === null) fails = middle;
    else passes = middle;
  }
  return radii[passes] ?? null;
}
