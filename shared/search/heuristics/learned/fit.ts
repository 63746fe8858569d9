import { seeded } from '../../../maps/generators/random';
import type { Engine } from '../../engine';
import { flood } from '../../flood';
import type { Sliced } from '../../frontier-search';
import { gridFloor, isSymmetric } from '../landmarks';
import type { Model, Potential } from './model';
import { sampleSites } from './sites';

const MOST_KEPT = 32;
const MOST_BYTES = 2 ** 28;
const MOST_PROBES = 192;
/** How many candidates are tried: as many as can be flooded in about this many steps, within limits. */
const WORK = 2 ** 26;
const [FEWEST_TRIED, MOST_TRIED] = [4, 96];
/** Terrain can be so dear that costs past it are no longer exact. What lies that far counts as cut off. */
const EXACT_QUANTA = 2 ** 50;
const SLICE = 2 ** 17;

type CostOf = (place: number) => number;

/**
 * Tries landmarks one by one, each the farthest from those before it, and keeps those that most raise h
 * between sampled places: a newcomer to a full model ousts the potential that would be missed least.
 * A candidate is judged before it is stored, so the tables never outgrow their final size.
 */
export function* fit(engine: Engine, seed: number, progress: (share: number) => void): Sliced<Model> {
  const random = seeded(seed);
  const { size } = engine.space('listed', false, true);
  const symmetric = isSymmetric(engine);
  const sites = yield* sampleSites(engine, random);
  // At most half of the sites, so that some are left to test the model on.
  const count = Math.min(MOST_PROBES, sites.length >> 1);
  const probeSites = Int32Array.from({ length: count }, (_, i) =>
    Math.floor(((i + random.next()) * sites.length) / count),
  );
  const probes = probeSites.map((site) => sites[site]);
  const floors = new Float64Array(count * count);
  for (let goal = 0; goal < count; goal++) {
    const floor = yield* gridFloor(engine, [probes[goal]]);
    for (let start = 0; start < count; start++) floors[goal * count + start] = floor.estimate(probes[start]);
  }

  const room = Math.max(1, Math.min(MOST_KEPT, Math.floor(MOST_BYTES / 8 / size)));
  const limit = engine.map.kind === 'grid' ? EXACT_QUANTA * engine.gridMoves(engine.map).quantum : Infinity;
  const directions = symmetric ? [false] : [false, true];
  const floods = Math.max(FEWEST_TRIED, Math.min(MOST_TRIED, WORK / size));
  const tries = count && Math.min(sites.length, Math.floor(floods / directions.length));
  const potentials: Potential[] = [];
  const nearest = new Float32Array(sites.length).fill(Infinity);
  let farthest = 0;
  for (let tried = 0; tried < tries; tried++) {
    // A part of the map that no landmark has reached gets its first with a chance in proportion to its size.
    const drawn = probeSites[random.below(count)];
    const landmark = sites[nearest[drawn] === Infinity ? drawn : farthest];
    for (const backwards of directions) {
      const costOf = within(limit, yield* flood(engine, [landmark], backwards));
      farthest = bringNearer(nearest, sites, costOf);
      yield;
      const sign = backwards ? -1 : 1;
      const atProbes = Float64Array.from(probes, (probe) =>
        costOf(probe) < Infinity ? sign * costOf(probe) : NaN,
      );
      let slot = potentials.length;
      if (slot === room)
        slot = leastMissed([...potentials.map((kept) => kept.atProbes), atProbes], floors, symmetric);
      if (slot === room) continue;
      const values = potentials[slot]?.values ?? new Float64Array(size);
      potentials[slot] = { values, beyond: yield* store(values, costOf, sign, limit), atProbes };
    }
    progress((tried + 1) / tries);
  }
  return { symmetric, probes, potentials };
}

function within(limit: number, costOf: CostOf): CostOf {
  return (place) => {
    const cost = costOf(place);
    return cost < limit ? cost : Infinity;
  };
}

/** Lowers each site's cost to its nearest landmark, and returns the reached site where that is highest. */
function bringNearer(nearest: Float32Array, sites: Int32Array, costOf: CostOf): number {
  let [farthest, highest] = [0, -1];
  for (let site = 0; site < sites.length; site++) {
    const cost = costOf(sites[site]);
    if (cost < nearest[site]) nearest[site] = cost;
    if (nearest[site] > highest && nearest[site] < Infinity) {
      highest = nearest[site];
      farthest = site;
    }
  }
  return farthest;
}

/** The candidate without which the sum of h over all pairs of probes would fall least; the later of equals. */
function leastMissed(candidates: Float64Array[], floors: Float64Array, symmetric: boolean): number {
  const count = candidates[0].length;
  const losses = new Float64Array(candidates.length);
  for (let goal = 0; goal < count; goal++) {
    for (let start = symmetric ? goal + 1 : 0; start < count; start++) {
      let best = floors[goal * count + start];
      let second = best;
      let winner = 0;
      for (let i = 0; i < candidates.length; i++) {
        const rise = candidates[i][goal] - candidates[i][start];
        const bound = symmetric ? Math.abs(rise) : rise;
        if (bound > best) {
          second = best;
          best = bound;
          winner = i;
        } else if (bound > second) second = bound;
      }
      losses[winner] += best - second;
    }
  }
  return losses.lastIndexOf(Math.min(...losses));
}

/**
 * Copies a flood, and returns the value given to the places that it missed. They all lie past that value,
 * and capping a potential keeps it true; h is then finite everywhere.
 */
function* store(values: Float64Array, costOf: CostOf, sign: number, limit: number): Sliced<number> {
  let highest = 0;
  for (let first = 0; first < values.length; first += SLICE, yield)
    highest = Math.max(highest, copy(values.subarray(first, first + SLICE), first, costOf));
  const ceiling = Math.min(2 * highest, limit);
  for (let first = 0; first < values.length; first += SLICE, yield)
    settle(values.subarray(first, first + SLICE), ceiling, sign);
  return sign * ceiling;
}

function copy(part: Float64Array, first: number, costOf: CostOf): number {
  let highest = 0;
  for (let i = 0; i < part.length; i++) {
    const cost = (part[i] = costOf(first + i));
    if (cost > highest && cost < Infinity) highest = cost;
  }
  return highest;
}

function settle(part: Float64Array, ceiling: number, sign: number): void {
  for (let i = 0; i < part.length; i++) part[i] = sign * Math.min(part[i], ceiling);
}
