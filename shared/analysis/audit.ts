import { withRoom } from '../maps/columns';
import { isPassable } from '../maps/grid';
import { placeCount } from '../maps/places';
import type { Engine } from '../search/engine';
import { flood } from '../search/flood';
import type { Sliced } from '../search/frontier-search';
import { chooseHeuristic, type ChosenHeuristic } from '../search/heuristics/choices';
import type { HeuristicId } from '../search/settings';
import { SAME_COST } from '../search/solve';
import { NO_EDGE } from '../search/spaces/space';

export interface Estimate {
  place: number;
  h: number;
  /** Infinity where no goal can be reached. */
  trueCost: number;
}

/** A move along which h falls by more than the move costs. */
export interface Inconsistency {
  from: number;
  to: number;
  cost: number;
  hFrom: number;
  hTo: number;
}

export interface Audit {
  heuristic: ChosenHeuristic;
  /** By place: 1 where h overestimates. */
  overestimating: Uint8Array;
  overestimates: number;
  /** Three numbers for each inconsistent move: from, to, edge. */
  inconsistent: Int32Array;
  /** The first few of each, with their numbers. */
  listed: { overestimates: Estimate[]; inconsistencies: Inconsistency[] };
  /** Every place of a small map, and an even sample of a large one. */
  sample: Estimate[];
  /** The sum of h as a share of the sum of true costs; null if those are all 0. */
  accuracy: number | null;
}

const SAMPLE = 1500;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Checks a heuristic against the true cost from every place, and along every move. */
export function* audit(
  engine: Engine,
  goals: number[],
  id: HeuristicId,
  mostListed = Infinity,
): Sliced<Audit> {
  const { map } = engine;
  const chosen = chooseHeuristic(map, goals, id);
  const heuristic = yield* engine.heuristic(chosen, goals);
  const costOf = yield* flood(engine, goals, true);
  const space = engine.space('listed', false, false);
  const size = placeCount(map);
  const slack = 1 + SAME_COST[map.kind];
  const exists = (place: number): boolean =>
    map.kind === 'grid' ? isPassable(map, place) : map.nodes.name[place] !== null;

  const overestimating = new Uint8Array(size);
  const listed: Audit['listed'] = { overestimates: [], inconsistencies: [] };
  const sample: Estimate[] = [];
  let inconsistent = new Int32Array();
  let [overestimates, filled, sumOfH, sumOfCosts] = [0, 0, 0, 0];
  for (let place = 0; place < size; place++) {
    if (place % 8192 === 0) yield;
    if (!exists(place)) continue;
    const h = heuristic.estimate(place);
    const trueCost = costOf(place);
    // Multiples of the golden ratio fall evenly, and never in step with a grid's rows.
    if ((place * GOLDEN) % 1 < SAMPLE / size) sample.push({ place, h, trueCost });
    if (trueCost < Infinity && h < Infinity) {
      sumOfH += h;
      sumOfCosts += trueCost;
    }
    if (h > trueCost * slack) {
      overestimating[place] = 1;
      if (overestimates++ < mostListed) listed.overestimates.push({ place, h, trueCost });
    }
    for (let end = space.open(place, NO_EDGE), i = space.begin; i < end; i++) {
      const to = space.base + space.target[i];
      const hTo = heuristic.estimate(to);
      if (!(h > (space.cost[i] + hTo) * slack)) continue;
      if (filled < 3 * mostListed)
        listed.inconsistencies.push({ from: place, to, cost: space.cost[i], hFrom: h, hTo });
      inconsistent = withRoom(inconsistent, filled + 3);
      inconsistent[filled++] = place;
      inconsistent[filled++] = to;
      inconsistent[filled++] = space.edge[i];
    }
  }
  const accuracy = sumOfCosts > 0 ? sumOfH / sumOfCosts : null;
  return {
    heuristic: chosen,
    overestimating,
    overestimates,
    inconsistent: inconsistent.slice(0, filled),
    listed,
    sample,
    accuracy,
  };
}
