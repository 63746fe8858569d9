import { TWO_WAY } from '../../maps/graph';
import type { Engine } from '../engine';
import { farCorner, flood, survey } from '../flood';
import type { Sliced } from '../frontier-search';
import { safeHeuristic } from './choices';
import { ZERO, type Heuristic } from './heuristic';

const MOST_LANDMARKS = 16;
const MOST_BYTES = 2 ** 28;

/** True costs from and to a few landmarks, with each place's costs side by side. One array if they are the same. */
export interface LandmarkTables {
  count: number;
  from: Float64Array;
  to: Float64Array;
}

/** Whether every move costs the same both ways. */
export function isSymmetric(engine: Engine): boolean {
  const { map } = engine;
  return map.kind === 'grid'
    ? engine.gridMoves(map).uniform
    : map.edges.flags.every((flags) => !flags || flags & TWO_WAY);
}

/** A bound to use beside those of landmarks. On a grid it is exact over open ground, and costs next to nothing. */
export function* gridFloor(engine: Engine, goals: number[]): Sliced<Heuristic> {
  return engine.map.kind === 'grid' ? yield* engine.heuristic(safeHeuristic(engine.map), goals) : ZERO;
}

/** Each landmark is the place farthest from those before it (Goldberg and Harrelson 2005). */
export function* buildLandmarks(engine: Engine): Sliced<LandmarkTables> {
  const { size } = engine.space('listed', false, true);
  const symmetric = isSymmetric(engine);
  const count = Math.max(1, Math.min(MOST_LANDMARKS, Math.floor(MOST_BYTES / size / (symmetric ? 8 : 16))));
  const from = new Float64Array(count * size);
  const to = symmetric ? from : new Float64Array(count * size);

  const nearest = new Float64Array(size).fill(Infinity);
  let landmark = yield* farCorner(engine);
  for (let i = 0; i < count; i++) {
    if (!symmetric) {
      const costTo = yield* flood(engine, [landmark], true);
      for (let place = 0; place < size; place++) to[place * count + i] = costTo(place);
    }
    const costFrom = yield* flood(engine, [landmark], false);
    for (let place = 0; place < size; place++) {
      const cost = (from[place * count + i] = costFrom(place));
      nearest[place] = Math.min(nearest[place], cost, to[place * count + i]);
    }
    landmark = survey(size, (place) => nearest[place]).farthest;
  }
  return { count, from, to };
}

/** ALT: by the triangle inequality, each landmark bounds the cost to a goal from below, in two ways. */
export class Landmarks implements Heuristic {
  readonly consistent = true;
  private readonly count: number;
  private readonly from: Float64Array;
  private readonly to: Float64Array;

  /** `floor` is another consistent heuristic; the higher of the two is used. */
  constructor(
    tables: LandmarkTables,
    private readonly goals: number[],
    backwards: boolean,
    private readonly floor: Heuristic,
  ) {
    this.count = tables.count;
    this.from = backwards ? tables.to : tables.from;
    this.to = backwards ? tables.from : tables.to;
  }

  estimate(place: number): number {
    const { count, from, to, goals } = this;
    const here = place * count;
    let nearest = Infinity;
    for (let g = 0; g < goals.length; g++) {
      const there = goals[g] * count;
      let h = 0;
      // Where neither place is connected to a landmark the difference is NaN, and loses every comparison.
      if (from === to) {
        for (let i = 0; i < count; i++) {
          const apart = Math.abs(from[there + i] - from[here + i]);
          if (apart > h) h = apart;
        }
      } else {
        for (let i = 0; i < count; i++) {
          const behind = from[there + i] - from[here + i];
          const beyond = to[here + i] - to[there + i];
          if (behind > h) h = behind;
          if (beyond > h) h = beyond;
        }
      }
      if (h < nearest) nearest = h;
    }
    return Math.max(nearest, this.floor.estimate(place));
  }
}
