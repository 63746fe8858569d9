import { FOUND, measured, MEASURES, NOT_RUN, runIndex, type BatchResults, type Measure } from './batch';

export interface Spread {
  min: number;
  lower: number;
  median: number;
  upper: number;
  max: number;
  total: number;
}

export interface SearchSummary {
  /** How many queries it was run on: all of them, unless the batch was cancelled. */
  run: number;
  solved: number;
  /** Null where no costs are known. */
  wrong: number | null;
  /** Of every thread, each of which builds its own tables. What searches share counts for the first to need it. */
  setupMs: number;
  /** `cost` and `edges` are of the solved queries, and the rest of all that were run. Null if there are none. */
  measures: Record<Measure, Spread | null>;
}

/** One for each search. */
export function summarise(results: BatchResults): SearchSummary[] {
  const { queries, searches, runs } = results;
  return searches.map((_, search) => {
    let [run, solved, wrong] = [0, 0, 0];
    for (let query = 0; query < queries.start.length; query++) {
      const index = runIndex(results, query, search);
      if (runs.status[index] === NOT_RUN) continue;
      run++;
      solved += Number(runs.status[index] === FOUND);
      wrong += runs.wrong[index];
    }
    const spreads = MEASURES.map((measure) => [measure, spreadOf(measured(results, search, measure))]);
    return {
      run,
      solved,
      wrong: queries.knownCost && wrong,
      setupMs: measured(results, search, 'setupMs').reduce((sum, ms) => sum + (ms || 0), 0),
      measures: Object.fromEntries(spreads),
    };
  });
}

/** Quartiles are interpolated, as in spreadsheets and NumPy. */
function spreadOf(values: Float64Array): Spread | null {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  if (sorted.length === 0) return null;
  const [min, lower, median, upper, max] = [0, 1, 2, 3, 4].map((quarters) => {
    const rank = (quarters * (sorted.length - 1)) / 4;
    const below = sorted[Math.floor(rank)];
    return below + (sorted[Math.ceil(rank)] - below) * (rank % 1);
  });
  return { min, lower, median, upper, max, total: sorted.reduce((sum, value) => sum + value, 0) };
}
