import type { Query } from '../maps/document';
import type { Engine } from '../search/engine';
import type { Sliced } from '../search/frontier-search';
import { Step } from '../search/listener';
import type { AlgorithmId, SearchSettings } from '../search/settings';
import { solve, type Result } from '../search/solve';
import { Cursor } from '../trace/cursor';
import type { Trace } from '../trace/trace';

export const BASIC_FOUR: AlgorithmId[] = ['bfs', 'dfs', 'greedy', 'astar'];
export const MOST_COMPARED = 6;

const ROUNDS = { least: 3, most: 31, ms: 400 };

/** The median time of each search, unrecorded. They take turns, so that none has the cold start or a slow spell to itself. */
export function* medianTimes(engine: Engine, query: Query, searches: SearchSettings[]): Sliced<number[]> {
  const times = searches.map((): number[] => []);
  for (
    let round = 0, spent = 0;
    round < ROUNDS.least || (round < ROUNDS.most && spent < ROUNDS.ms);
    round++
  ) {
    for (const [i, search] of searches.entries()) {
      const { searchMs } = yield* solve(engine, query, search, { check: false });
      times[i].push(searchMs);
      spent += searchMs;
      yield;
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

export function* peakFrontier(trace: Trace): Sliced<number> {
  const cursor = new Cursor(trace);
  let peak = 0;
  for (let step = 0; step <= trace.lastStep; step++) {
    cursor.seek(step);
    peak = Math.max(peak, cursor.frontierSize);
    if (step % 8192 === 0) yield;
  }
  return peak;
}

/** How much dearer than the best a path is, as a share of the best. Null where that has no meaning. */
export function excess({ cost, bestCost, optimal }: Result): number | null {
  return optimal === null ? null : optimal ? 0 : cost! / bestCost! - 1;
}

/** The first step at which two runs take different places, or only one goes on. Null if there is none. */
export function firstDifference(a: Trace, b: Trace): number | null {
  const taken = (trace: Trace, step: number): number => {
    const entry = trace.columns.taken[step];
    return entry < 0 ? entry : trace.placeOf(entry);
  };
  const last = Math.min(a.lastStep, b.lastStep);
  for (let step = 1; step <= last; step++) {
    if (taken(a, step) !== taken(b, step) || a.kindOf(step) !== b.kindOf(step)) return step;
  }
  return a.lastStep === b.lastStep ? null : last + 1;
}

/** By place: 1 if only the first run expands it, 2 if only the second, 3 if both. */
export function expandedBy(traces: readonly [Trace, Trace]): Uint8Array {
  const by = new Uint8Array(Math.max(...traces.map(({ header }) => header.places)));
  traces.forEach((trace, i) => {
    for (let step = 0; step <= trace.lastStep; step++) {
      if (trace.kindOf(step) === Step.Expand) by[trace.placeOf(trace.columns.taken[step])] |= 1 << i;
    }
  });
  return by;
}
