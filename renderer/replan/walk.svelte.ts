import type { JobReport } from '#shared/ipc/jobs';
import type { Message } from '#shared/locales/translate';
import type { Edit } from '#shared/maps/edits';
import { EpisodeView } from '#shared/replan/episode-view';
import { liveEdits } from '#shared/replan/live-edits';
import type { ReplanSettings } from '#shared/replan/tick';
import type { Tab } from '../app/tab.svelte';
import type { Pane } from '../canvas/panes.svelte';

const PER_SECOND = { graph: 0.7, grid: 5 };
/** A longer path is walked several moves at a time. */
const MOST_FRAMES = 200;
/** A stroke is repaired a few times a second, not at every cell. */
const EDIT_GAP_MS = 150;

/** An agent's walk on a tab's map. The timeline asks for its steps, and every edit is a step of its own. */
export class Walk {
  settings = $state.raw<ReplanSettings>({ algorithm: 'dstar-lite', sensorRange: null });
  view = $state.raw<EpisodeView | null>(null);
  problem = $state.raw<Message | null>(null);
  private edits: Edit[] = [];
  private waiting = false;
  private stride = 1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly live = $derived(this.view !== null);
  /** At the last step it is of the editor's own map, so that a stroke shows at once. */
  readonly pane: Pane | null = $derived.by(() => {
    const { step, last } = this.tab.session.timeline;
    if (!this.view) return null;
    const findings = this.view.at(step);
    const past = step < last && { document: this.view.episode.document, scene: this.view.scene };
    return { cursor: null, result: null, ...findings, ...past };
  });

  constructor(private readonly tab: Tab) {}

  /** Plans from the start, and waits. */
  begin(): void {
    this.tab.sync();
    this.clear();
    const { document } = this.tab.editor;
    this.view = new EpisodeView(document, this.settings);
    this.attach();
    this.ask(0, this.settings);
  }

  /** A walk waits while the user looks at another mode, and then hears of all that they have edited. */
  resume(): void {
    if (!this.view) return this.begin();
    this.attach();
    this.tab.session.timeline.seek(Infinity);
    this.follow([]);
  }

  detach(): void {
    const { timeline } = this.tab.session;
    Object.assign(timeline, { source: null, recorded: 0, growing: false });
    timeline.seek(0);
  }

  run(): void {
    this.begin();
    this.tab.session.timeline.playFrom(0);
  }

  choose(change: Partial<ReplanSettings>): void {
    this.settings = { ...this.settings, ...change };
    this.begin();
  }

  clear(): void {
    this.tab.jobs.cancel('replan');
    clearTimeout(this.timer);
    [this.view, this.problem, this.edits, this.waiting, this.timer] = [null, null, [], false, undefined];
    this.detach();
  }

  follow(edits: Edit[]): void {
    if (!this.view) return;
    for (const edit of liveEdits(edits)) this.edits.push(edit);
    if (this.tab.mode !== 'replan') return;
    // The past cannot be edited.
    if (edits.length > 0) this.tab.session.timeline.catchUp();
    if (this.edits.length === 0 || this.waiting) return;
    this.timer ??= setTimeout(() => this.ask(0), EDIT_GAP_MS);
  }

  private attach(): void {
    const { episode } = this.view!;
    Object.assign(this.tab.session.timeline, {
      source: { perSecond: PER_SECOND[episode.document.map.kind], feed: () => this.feed() },
      recorded: episode.lastFrame,
      growing: episode.frames.at(-1)?.tick.status !== 'arrived',
    });
  }

  private feed(): void {
    if (this.view?.episode.frames.at(-1)?.tick.status === 'walking') this.ask(this.stride);
  }

  private ask(moves: number, begin: ReplanSettings | null = null): void {
    if (this.waiting || this.problem) return;
    const { edits } = this;
    clearTimeout(this.timer);
    [this.edits, this.waiting, this.timer] = [[], true, undefined];
    this.tab.jobs.start('replan', { begin, edits, moves }, (report) => this.hear(report, edits));
  }

  private hear(report: JobReport<'replan'>, edits: Edit[]): void {
    const { timeline } = this.tab.session;
    const { episode } = this.view!;
    this.waiting = false;

    if (report.type === 'failed') return void (this.problem = report.message);
    const { tick } = report;
    const wasLast = timeline.step === timeline.last;
    episode.add({ edits, tick });
    if (tick.repair?.afresh) this.stride = Math.ceil((tick.plan?.places.length || 1) / MOST_FRAMES);
    if (this.tab.mode !== 'replan') return;
    this.attach();
    if (wasLast) timeline.catchUp();
    this.follow([]);
  }
}
