import { queryAt, type BatchResults } from '#shared/batch/batch';
import { bridge } from '../app/bridge';
import type { Tab } from '../app/tab.svelte';

/** The compared searches, run on many queries. */
export class BatchRun {
  count = $state(200);
  seed = $state(1);
  running = $state(false);
  results = $state.raw<BatchResults | null>(null);
  /** The map has been edited since the batch began, so its queries may no longer fit. */
  outdated = $state(false);

  constructor(private readonly tab: Tab) {}

  async start(source: 'random' | 'scenario'): Promise<void> {
    const { tab, count, seed, outdated } = this;
    tab.sync();
    [this.running, this.outdated] = [true, false];
    const results = await bridge
      .runBatch(tab.id, tab.comparison.searches, source === 'random' ? { count, seed } : null)
      .finally(() => (this.running = false));
    if (results) this.results = results;
    else this.outdated ||= outdated;
  }

  /** Plays one of its runs. */
  open({ search, query }: { search: number; query: number }): void {
    const { tab, results } = this;
    // The comparison must not follow the map's search to the run that is opened.
    tab.comparison.choose(tab.comparison.searches);
    tab.enter('search');
    tab.editor.change([
      {
        type: 'document',
        set: { query: queryAt(results!.queries, query), search: results!.searches[search] },
      },
    ]);
    tab.session.run();
  }
}
