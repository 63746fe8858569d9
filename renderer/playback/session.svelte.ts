import { prefersReducedMotion } from 'svelte/motion';
import type { RunEvent } from '#shared/ipc/contract';
import { describeError } from '#shared/locales/problem';
import { changesMap, type Edit } from '#shared/maps/edits';
import { checkEnds, placeCount } from '#shared/maps/places';
import type { Progress } from '#shared/scene/showing';
import { bridge } from '../app/bridge';
import { notices } from '../app/notices.svelte';
import type { Tab } from '../app/tab.svelte';
import { Run } from './run.svelte';
import { Timeline } from './timeline.svelte';

/** On a map with more places than this, a drag updates the path alone; the steps follow when it ends. */
const LARGE_MAP = 40_000;
const NOTHING: Progress = { cursor: null, result: null };

/** A tab's searches. Once one has been run, it is run again after every edit until it is cleared. */
export class Session {
  readonly timeline = new Timeline();
  /** The run on show. It stays while its successor is on its way, so that nothing flickers. */
  shown = $state.raw<Run | null>(null);
  private latest = $state.raw<Run | null>(null);
  /** The query changed while `latest` was under way. */
  private outdated = false;

  readonly live = $derived(this.latest !== null);
  readonly searching = $derived(this.latest?.ended === false);
  readonly progress = $derived(this.shown?.at(this.timeline.step) ?? NOTHING);

  constructor(private readonly tab: Tab) {}

  /** The user's own Run: plays from the first step. */
  run(): void {
    this.tab.sync();
    try {
      checkEnds(this.tab.document.map, this.tab.document.query);
    } catch (error) {
      return notices.fail('run.failed', error);
    }
    notices.dismissAll('run.failed');
    this.request(true, true);
    this.show(this.latest);
    if (prefersReducedMotion.current) this.timeline.seek(Infinity);
    else this.timeline.playFrom(0);
  }

  /** Stops the search and keeps the steps that have arrived. False if none is under way. */
  cancel(): boolean {
    if (!this.searching) return false;
    void bridge.cancelRun(this.tab.id);
    this.outdated = false;
    this.latest!.problem = { key: 'run.cancelled' };
    this.show(this.latest);
    this.timeline.pause();
    return true;
  }

  clear(): void {
    this.cancel();
    this.latest = null;
    this.show(null);
    this.timeline.seek(0);
  }

  /** Called after every change in the editor, with its edits, if any. */
  follow(edits: Edit[]): void {
    if (edits.length > 0) notices.dismissAll('run.failed');
    if (!this.latest) return;
    const matters = edits.some(
      (edit) => edit.type !== 'document' || changesMap(edit) || edit.set.query || edit.set.search,
    );
    if (!matters && (this.latest.recorded || !this.latest.result || this.tab.editor.gesturing)) return;
    // The steps of a map that has been replaced cannot be drawn on the new one.
    if (edits.some((edit) => edit.type === 'document' && edit.set.map)) this.show(null);
    // Someone who has paused at a step is looking at it, and keeps their place.
    if (this.timeline.playing) this.timeline.seek(Infinity);
    // A change to the map ends the search in the worker. A dragged end lets it finish, or none ever would.
    if (this.searching && this.tab.editor.gesturing && !edits.some(changesMap)) this.outdated = true;
    else this.refresh();
  }

  hear(event: RunEvent): void {
    const run = this.latest;
    if (run?.id !== event.runId || run.ended) return;
    run.hear(event);
    if (run.ended || this.shown === run || !this.tab.editor.gesturing) this.show(run);
    if (run.ended && this.outdated) this.refresh();
    else this.follow([]);
  }

  private refresh(): void {
    const { editor } = this.tab;
    this.request(!editor.gesturing || placeCount(editor.document.map) <= LARGE_MAP);
  }

  private request(record: boolean, watched = false): void {
    const { query, search } = this.tab.editor.document;
    const run = (this.latest = new Run(record));
    this.outdated = false;
    bridge
      .run({ documentId: this.tab.id, runId: run.id, query, search, record, watched })
      .catch((error) => this.hear({ runId: run.id, type: 'failed', message: describeError(error) }));
  }

  private show(run: Run | null): void {
    this.shown = run;
    this.timeline.last = run?.lastStep ?? 0;
    this.timeline.growing = run?.ended === false;
  }
}
