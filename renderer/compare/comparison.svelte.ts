import { BASIC_FOUR, firstDifference } from '#shared/analysis/comparison';
import { MEASURES, type Measured, type MeasureId } from '#shared/analysis/comparison-table';
import { distinctNames } from '#shared/analysis/search-names';
import type { SearchSettings } from '#shared/search/settings';
import { t } from '../app/appearance.svelte';
import type { Tab } from '../app/tab.svelte';

/** Which searches a tab compares, and how their results are laid out. */
export class Comparison {
  /** Null until the user chooses: the four basic searches then follow the map's own rules. */
  private chosen = $state.raw<SearchSettings[] | null>(null);
  private wantedPair = $state.raw([0, 1]);
  sorting = $state.raw<{ by: MeasureId; descending: boolean } | null>(null);
  charted = $state<MeasureId>('expanded');

  readonly searches: SearchSettings[] = $derived.by(
    () => this.chosen ?? BASIC_FOUR.map((algorithm) => ({ ...this.tab.document.search, algorithm })),
  );
  readonly names: string[] = $derived.by(() => distinctNames(this.tab.document.map.kind, this.searches, t));
  /** The two runs whose difference is shown. */
  readonly pair: number[] = $derived(
    this.wantedPair.every((i) => i < this.searches.length) ? this.wantedPair : [0, 1],
  );
  /** The runs that have a result, in the order of the table. */
  readonly rows: Measured[] = $derived.by(() => {
    const rows = this.tab.session.runs.flatMap(({ result, peak, medianMs }, i) =>
      result ? [{ name: this.names[i], result, peak, medianMs }] : [],
    );
    if (!this.sorting) return rows;
    const { by, descending } = this.sorting;
    const value = (row: Measured): number => (descending ? -1 : 1) * (MEASURES[by].of(row) ?? NaN);
    return rows.sort((a, b) => +Number.isNaN(value(a)) - +Number.isNaN(value(b)) || value(a) - value(b) || 0);
  });
  /** The pair's traces, once both have ended. */
  readonly traces = $derived.by(() => {
    const [a, b] = this.pair.map((i) => this.tab.session.runs[i]);
    return a?.result && b?.result && a.cursor && b.cursor
      ? ([a.cursor.trace, b.cursor.trace] as const)
      : null;
  });
  readonly parting = $derived(this.traces && firstDifference(...this.traces));

  constructor(private readonly tab: Tab) {}

  /** Null goes back to the four basic searches. */
  choose(searches: SearchSettings[] | null): void {
    this.chosen = searches;
    if (this.tab.mode === 'compare' && this.tab.session.live) this.tab.session.refresh();
  }

  /** Choosing the other one of the pair swaps the two. */
  pairWith(side: number, run: number): void {
    this.wantedPair = this.pair[1 - side] === run ? this.pair.toReversed() : this.pair.with(side, run);
  }

  sortBy(by: MeasureId): void {
    this.sorting = { by, descending: this.sorting?.by === by && !this.sorting.descending };
    this.charted = by;
  }
}
