import type { TrainingReport } from '#shared/search/heuristics/learned/train';
import { notices } from '../app/notices.svelte';
import type { Tab } from '../app/tab.svelte';

/** Training the learned heuristic on a tab's map. */
export class Trainer {
  seed = $state(1);
  /** Null unless it is training. */
  share = $state<number | null>(null);
  report = $state.raw<TrainingReport | null>(null);
  /** The map has been edited since training began. */
  outdated = $state(false);

  constructor(private readonly tab: Tab) {}

  start(): void {
    this.tab.sync();
    [this.share, this.report, this.outdated] = [0, null, false];
    this.tab.jobs.start('train', { seed: this.seed }, (report) => {
      this.share = report.type === 'progress' ? report.share : null;
      if (report.type === 'failed')
        notices.show({ tone: 'error', heading: { key: 'train.failed' }, details: [report.message] });
      if (report.type === 'trained') this.report = report.report;
    });
  }

  cancel(): void {
    this.tab.jobs.cancel('train');
    this.share = null;
  }

  mapChanged(): void {
    this.outdated = this.report !== null || this.share !== null || this.outdated;
    this.cancel();
  }
}
