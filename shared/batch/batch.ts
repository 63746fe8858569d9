import type { Query } from '../maps/document';
import type { SearchSettings } from '../search/settings';

export const MOST_THREADS = 64;

/** By column. Ends are places. */
export interface BatchQueries {
  start: Int32Array;
  goal: Int32Array;
  /** Each query's line, if they come from a scenario file. */
  line: Int32Array | null;
  /** The best costs, if a scenario gives them for this map's rules of movement. */
  knownCost: Float64Array | null;
}

/** Every search is run on every query. */
export interface Batch {
  queries: BatchQueries;
  searches: SearchSettings[];
}

/** The `status` column holds indices into this. */
export const STATUSES = ['not-run', 'found', 'no-path', 'limit'] as const;
export const NOT_RUN = 0;
export const FOUND = 1;

export const MEASURES = ['expanded', 'generated', 'searchMs', 'cost', 'edges'] as const;
export type Measure = (typeof MEASURES)[number];

/** By `runIndex`. `cost` and `edges` are NaN without a path. A run's other columns mean nothing until it has a status. */
export interface Runs extends Record<Measure | 'setupMs', Float64Array> {
  status: Uint8Array;
  /** 1 where the run disagrees with a known cost. */
  wrong: Uint8Array;
}

/** Plain data, so that it can cross processes. */
export interface BatchResults extends Batch {
  runs: Runs;
  /** Whether it was stopped with runs still to do. */
  cancelled: boolean;
  threads: number;
  wallMs: number;
}

export function runCount({ queries, searches }: Batch): number {
  return queries.start.length * searches.length;
}

export function runIndex({ searches }: Batch, query: number, search: number): number {
  return query * searches.length + search;
}

export function queryAt({ start, goal }: BatchQueries, query: number): Query {
  return { start: start[query], goals: [goal[query]] };
}

export function emptyRuns(
  count: number,
  allocate = (bytes: number): ArrayBufferLike => new ArrayBuffer(bytes),
): Runs {
  const numbers = (): Float64Array => new Float64Array(allocate(8 * count));
  return {
    status: new Uint8Array(allocate(count)),
    wrong: new Uint8Array(allocate(count)),
    cost: numbers(),
    edges: numbers(),
    expanded: numbers(),
    generated: numbers(),
    setupMs: numbers(),
    searchMs: numbers(),
  };
}

/** One search's value for each query: NaN where it was not run, or the measure needs a path and it found none. */
export function measured(results: BatchResults, search: number, measure: Measure | 'setupMs'): Float64Array {
  const { status, [measure]: column } = results.runs;
  return new Float64Array(results.queries.start.length).map((_, query) => {
    const run = runIndex(results, query, search);
    return status[run] === NOT_RUN ? NaN : column[run];
  });
}

/** Forgets the runs of any query that a cancelled batch did not finish, so that every search is judged on the same ones. */
export function keepWholeQueries({ runs: { status }, searches: { length } }: BatchResults): void {
  for (let first = 0; first < status.length; first += length)
    if (status.subarray(first, first + length).includes(NOT_RUN)) status.fill(NOT_RUN, first, first + length);
}
