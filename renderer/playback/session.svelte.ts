import { prefersReducedMotion } from 'svelte/motion';
import { NO_BREAKPOINTS, nextBreak } from '#shared/analysis/breakpoints';
import type { JobReport } from '#shared/ipc/jobs';
import { changesMap, type Edit } from '#shared/maps/edits';
import { checkEnds, placeCount } from '#shared/maps/places';
import type { Progress } from '#shared/scene/showing';
import { notices } from '../app/notices.svelte';
import type { Tab } from '../app/tab.svelte';
import { FineSteps } from './fine-steps.svelte';
import { Run } from './run.svelte';
import { Timeline } from './timeline.svelte';

/** On a map with more places than this, a drag updates the path alone; the steps follow when it ends. */
export const LARGE_MAP = 40_000;
const NOTHING: Progress = { cursor: null, result: null };

/** A tab's searches: one, or those that it compares. Once run, they are run again after every edit until cleared. */
export class Session {
  readonly timeline = new Timeline((after, through) => {
    const cursor = this.tab.mode === 'search' && this.shown?.cursor;
    return cursor ? nextBreak(cursor, this.breakpoints, after, through) : null;
  });
  readonly fine = new FineSteps(
    this.timeline,
    () => this.shown,
    () => this.tab.document.map,
  );
  breakpoints = $state.raw(NO_BREAKPOINTS);
  /** The runs on show. They stay while their successors are on their way, so that nothing flickers. */
  runs = $state.raw<Run[]>([]);
  private latest = $state.raw<Run[]>([]);
  /** The query changed while `latest` was under way. */
  private outdated = false;

  readonly shown: Run | undefined = $derived(this.runs[0]);
  readonly live = $derived(this.latest.length > 0);
  readonly searching = $derived(this.latest.some((run) => !run.ended));
  readonly progresses = $derived(this.runs.map((run) => run.at(this.timeline.step, this.fine.children)));
  readonly progress = $derived(this.progresses[0] ?? NOTHING);

  constructor(private readonly tab: Tab) {}

  /** The user's own Run: plays from the first step. */
  run(): void {
    this.tab.sync();
    try {
      checkEnds(this.tab.document.map, this.tab.document.query);
    } catch (error) {
      return notices.fail('run.failed', error);
    }
    if (!this.tab.showsSearch) this.tab.panel = 'step';
    notices.dismissAll('run.failed');
    this.request(true, true);
    this.show(this.latest);
    if (this.tab.mode === 'practise') return;
    if (prefersReducedMotion.current) this.timeline.seek(Infinity);
    else this.timeline.playFrom(0);
  }

  /** Stops the search and keeps the steps that have arrived. False if none is under way. */
  cancel(): boolean {
    if (!this.searching) return false;
    this.tab.jobs.cancel('search');
    this.outdated = false;
    this.hear({ type: 'failed', message: { key: 'run.cancelled' } });
    this.timeline.pause();
    return true;
  }

  clear(): void {
    this.tab.jobs.cancel('search');
    this.outdated = false;
    this.latest = [];
    this.show([]);
    this.timeline.seek(0);
  }

  /** Called after every change in the editor, with its edits, if any. */
  follow(edits: Edit[]): void {
    if (edits.length > 0) notices.dismissAll('run.failed');
    if (!this.live) return;
    const matters = edits.some(
      (edit) => edit.type !== 'document' || changesMap(edit) || edit.set.query || edit.set.search,
    );
    const lacksSteps = !this.latest[0].recorded && !this.searching && this.latest.some((run) => run.result);
    if (!matters && (!lacksSteps || this.tab.editor.gesturing)) return;
    // The steps of a map that has been replaced cannot be drawn on the new one.
    if (edits.some((edit) => edit.type === 'document' && edit.set.map)) this.show([]);
    // A change to the map ends the search in the worker. A dragged end lets it finish, or none ever would.
    if (this.searching && this.tab.editor.gesturing && !edits.some(changesMap)) this.outdated = true;
    else this.refresh();
  }

  /** Searches again. Someone who has paused at a step is looking at it, and keeps their place. */
  refresh(): void {
    const { editor } = this.tab;
    if (this.timeline.playing) this.timeline.seek(Infinity);
    this.timeline.part = null;
    this.request(!editor.gesturing || placeCount(editor.document.map) <= LARGE_MAP);
  }

  private request(record: boolean, watched = false): void {
    const { query, search } = this.tab.editor.document;
    const searches = this.tab.mode === 'compare' ? this.tab.comparison.searches : [search];
    this.latest = searches.map((each) => new Run(each, record));
    this.outdated = false;
    this.tab.jobs.start('search', { query, searches, record, watched }, (report) => this.hear(report));
    if (this.tab.mode === 'practise') this.tab.practice.resume();
  }

  private hear(report: JobReport<'search'>): void {
    for (const run of 'index' in report ? [this.latest[report.index]] : this.latest) run.hear(report);
    if (!this.searching || this.runs === this.latest || !this.tab.editor.gesturing) this.show(this.latest);
    const [only, ...others] = this.latest;
    if (report.type === 'done' && others.length === 0) only.prepareSeeks(() => this.shown === only);
    if (!this.searching && this.outdated) this.refresh();
    else this.follow([]);
  }

  private show(runs: Run[]): void {
    this.runs = runs;
    this.timeline.recorded = Math.max(0, ...runs.map((run) => run.lastStep));
    this.timeline.growing = runs.some((run) => !run.ended);
  }
}
