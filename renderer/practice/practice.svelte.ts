import { judge, nextQuestion, type Verdict } from '#shared/analysis/practice';
import { stepSentence } from '#shared/analysis/step-sentence';
import type { MapDocument } from '#shared/maps/document';
import { Cursor } from '#shared/trace/cursor';
import { t } from '../app/appearance.svelte';
import type { Tab } from '../app/tab.svelte';

const MOST_TOLD = 5;

/** An exercise on the run that is on show: the student says what each step takes. */
export class Practice {
  /** The last step that has been answered. */
  private answered = $state(0);
  /** If the map was made as an exercise. */
  seed = $state<number | null>(null);
  asked = $state(0);
  right = $state(0);
  /** For this question: 1 gives the rule, and 2 the numbers as well. */
  hints = $state(0);
  verdict = $state.raw<(Verdict & { place: number }) | null>(null);
  private missed = false;
  private askedOf: MapDocument | null = null;

  /** The step that is asked about; null before the search has ended, and after the last answer. */
  readonly question: number | null = $derived.by(() => {
    const run = this.tab.session.shown;
    return run?.ended && run.cursor ? nextQuestion(run.cursor.trace, this.answered) : null;
  });
  readonly finished = $derived.by(() => this.question === null && Boolean(this.tab.session.shown?.result));
  /** The last step that may be seen. */
  readonly limit = $derived(this.finished ? Infinity : (this.question ?? 1) - 1);

  /** The last few steps since the last answer that are not asked about: cut-offs, skips and new iterations. */
  readonly meanwhile: string[] = $derived.by(() => {
    const { question, answered } = this;
    if (question === null || question === answered + 1) return [];
    const cursor = new Cursor(this.tab.session.shown!.cursor!.trace);
    const first = Math.max(answered + 1, question - MOST_TOLD);
    return Array.from({ length: question - first }, (_, i) => {
      cursor.seek(first + i);
      return stepSentence(cursor, this.tab.document.map, t);
    });
  });

  constructor(private readonly tab: Tab) {}

  /** Progress is kept while the student looks at another mode, as long as nothing has changed. */
  resume(): void {
    if (this.askedOf !== this.tab.document) this.restart();
    this.askedOf = this.tab.document;
    this.tab.session.timeline.seek(Infinity);
  }

  restart(): void {
    this.answered = this.asked = this.right = this.hints = 0;
    this.verdict = null;
    this.missed = false;
    this.tab.session.timeline.seek(Infinity);
  }

  answer(place: number): void {
    if (this.question === null) return;
    // The student may have rewound, and the cursor on show must stay where they put it.
    const cursor = new Cursor(this.tab.session.shown!.cursor!.trace);
    cursor.seek(this.question - 1);
    this.verdict = { ...judge(cursor, this.tab.document.map, place, t), place };
    this.missed ||= this.verdict.kind === 'wrong';
    this.tab.session.timeline.seek(Infinity);
    if (this.verdict.kind !== 'right') return;
    this.asked++;
    if (!this.missed && this.hints === 0) this.right++;
    [this.answered, this.hints, this.missed] = [this.question, 0, false];
  }

  /** The third hint is the answer. */
  hint(): void {
    const { trace } = this.tab.session.shown!.cursor!;
    this.tab.session.timeline.seek(Infinity);
    if (++this.hints > 2) this.answer(trace.placeOf(trace.columns.taken[this.question!]));
  }
}
