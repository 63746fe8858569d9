import type { Grid } from '../maps/grid';
import type { Engine } from '../search/engine';
import { rulesFor } from '../search/rules';
import type { SearchSettings } from '../search/settings';
import type { Result } from '../search/solve';
import { inLineOfSight } from '../search/spaces/line-of-sight';

/** Some scenario files round their lengths to two decimals. */
const TOLERANCE = 0.01;

/** Whether a result on a grid agrees with the known best cost, as far as its algorithm promises to. */
export function keepsPromise(
  engine: Engine,
  settings: SearchSettings,
  { guarantee, cost, path }: Result,
  best: number,
): boolean {
  if (cost === null) return false;
  if (guarantee === 'any-angle') {
    const moves = engine.gridMoves(engine.map as Grid);
    return path.slice(1).every((corner, i) => inLineOfSight(moves, path[i], corner));
  }
  const factor =
    guarantee === 'cheapest'
      ? 1
      : guarantee === 'within-weight'
        ? rulesFor('grid', settings).weight
        : Infinity;
  return cost >= best - TOLERANCE && cost <= (best + TOLERANCE) * factor;
}
