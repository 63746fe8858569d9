import { keepsPromise } from '../analysis/scenario-check';
import type { Engine } from '../search/engine';
import type { Sliced } from '../search/frontier-search';
import { solve } from '../search/solve';
import { queryAt, runIndex, STATUSES, type Batch, type Runs } from './batch';

/** Does the batch's turns from `first` up to `end`. Its `runCount` turns do each run once. */
export function* runSlice(
  engine: Engine,
  batch: Batch,
  runs: Runs,
  first: number,
  end: number,
): Sliced<void> {
  const { queries, searches } = batch;
  const count = queries.start.length;
  const stride = strideFor(count);
  for (let turn = first; turn < end; turn++) {
    const query = (Math.floor(turn / searches.length) * stride) % count;
    const search = turn % searches.length;
    const result = yield* solve(engine, queryAt(queries, query), searches[search], { check: false });
    const run = runIndex(batch, query, search);
    runs.cost[run] = result.cost ?? NaN;
    runs.edges[run] = result.cost === null ? NaN : result.path.length - 1;
    runs.expanded[run] = result.expanded;
    runs.generated[run] = result.generated;
    runs.setupMs[run] = result.setupMs;
    runs.searchMs[run] = result.searchMs;
    if (queries.knownCost)
      runs.wrong[run] = Number(!keepsPromise(engine, searches[search], result, queries.knownCost[query]));
    // Last, so that a thread that is ended leaves no run half written.
    runs.status[run] = STATUSES.indexOf(result.status);
    yield;
  }
}

/** Scenarios are sorted by length. Striding by about the golden section makes a batch cut short a fair sample. */
function strideFor(count: number): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let stride = Math.round((count * (Math.sqrt(5) - 1)) / 2);
  while (divisor(count, stride) > 1) stride++;
  return stride;
}
