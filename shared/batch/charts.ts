import { distinctNames } from '../analysis/search-names';
import type { Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import type { Plot, Series } from '../scene/charts/chart';
import { measured, type BatchResults, type Measure } from './batch';

export const SERIES_INKS = ['series1', 'series2', 'series3', 'series4', 'series5', 'series6'] as const;

/** In a whole scatter, and in one curve. */
export const MOST_DOTS = 4000;
const MOST_STEPS = 400;

/** A plot with a series for each search, in their order. */
export interface BatchPlot extends Plot {
  /** For each series, the query behind each point. */
  queries: number[][];
  /** Whether some runs have no point of their own. */
  thinned: boolean;
}

/** The run behind what `pointAt` found. */
export function runAt(
  { queries }: BatchPlot,
  { series, index }: { series: number; index: number },
): { search: number; query: number } {
  return { search: series, query: queries[series][index] };
}

/** Work against the length of the best path that any search found for the query, so that a query’s dots stand in one column. */
export function scatter(
  kind: AnyMap['kind'],
  results: BatchResults,
  t: Translate,
  y: Measure = 'expanded',
): BatchPlot {
  const most = Math.floor(MOST_DOTS / results.searches.length);
  const xs = results.searches
    .map((_, search) => measured(results, search, 'cost'))
    .reduce((best, costs) =>
      best.map((least, query) =>
        least <= costs[query] || Number.isNaN(costs[query]) ? least : costs[query],
      ),
    );
  const labels = { x: t('batch.measure.cost'), y: t(`batch.measure.${y}`) };
  return plotOf(kind, results, t, { title: t('batch.scatter', labels), ...labels }, 'dots', (search) => {
    const ys = measured(results, search, y);
    const all = ascending(xs).filter((query) => !Number.isNaN(ys[query]));
    const queries = evenRanks(all.length, most).map((rank) => all[rank]);
    return {
      queries,
      points: queries.flatMap((query) => [xs[query], ys[query]]),
      thinned: all.length > most,
    };
  });
}

/** For each value of the measure, the percentage of a search's values that are no higher. */
export function distribution(
  kind: AnyMap['kind'],
  results: BatchResults,
  t: Translate,
  measure: Measure,
): BatchPlot {
  const x = t(`batch.measure.${measure}`);
  const labels = { title: t('batch.distribution', { x }), x, y: t('batch.share') };
  return plotOf(kind, results, t, labels, 'line', (search) => {
    const values = measured(results, search, measure);
    const all = ascending(values);
    const ranks = evenRanks(all.length, MOST_STEPS);
    const percent = (rank: number): number => (100 * rank) / all.length;
    return {
      queries: ranks.flatMap((rank) => [all[rank], all[rank]]),
      points: ranks.flatMap((rank) => [
        values[all[rank]],
        percent(rank),
        values[all[rank]],
        percent(rank + 1),
      ]),
      thinned: all.length > MOST_STEPS,
    };
  });
}

function plotOf(
  kind: AnyMap['kind'],
  { searches }: BatchResults,
  t: Translate,
  labels: Pick<Plot, 'title' | 'x' | 'y'>,
  style: Series['style'],
  pointsOf: (search: number) => { points: number[]; queries: number[]; thinned: boolean },
): BatchPlot {
  const drawn = searches.map((_, search) => pointsOf(search));
  return {
    kind: 'plot',
    ...labels,
    series: distinctNames(kind, searches, t).map((label, search) => ({
      label,
      ink: SERIES_INKS[search % SERIES_INKS.length],
      points: drawn[search].points,
      style,
    })),
    queries: drawn.map(({ queries }) => queries),
    thinned: drawn.some(({ thinned }) => thinned),
  };
}

/** The queries that have a value, by that value. */
function ascending(values: Float64Array): number[] {
  return [...values.keys()]
    .filter((query) => !Number.isNaN(values[query]))
    .sort((a, b) => values[a] - values[b]);
}

/** At most so many of the numbers below `count`, evenly spaced from the first to the last. */
function evenRanks(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, i) => Math.round((i * (count - 1)) / Math.max(1, length - 1)));
}
