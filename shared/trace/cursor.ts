import { withRoom } from '../maps/columns';
import { Step } from '../search/listener';
import { replacesDuplicates } from '../search/pruning';
import { NO_ENTRY } from './columns';
import type { Trace } from './trace';

/** How a place looks. The last two belong to the side that searches backwards. */
export const Mark = {
  Unreached: 0,
  Expanded: 1,
  Frontier: 2,
  Cut: 3,
  ExpandedBack: 4,
  FrontierBack: 5,
} as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

interface Checkpoint {
  counts: Pick<Cursor, 'step' | 'frontierSize' | 'expanded' | 'entries'>;
  slots: Int32Array;
  marks: Uint8Array;
}

const CHECKPOINT_BYTES = 160_000_000;

// What is kept for each slot.
const LATEST = 0;
const WAITING = 1;
const DONE = 2;
const CUT = 3;

/**
 * The state of a search after one of its steps. Every step can be undone exactly, so a seek costs
 * only the steps in between, in either direction: from where it stands, or from a checkpoint of a long run.
 */
export class Cursor {
  step = -1;
  frontierSize = 0;
  /** In all iterations together. */
  expanded = 0;
  /** How many entries there are by now. */
  entries = 0;
  /** By place, within the current iteration. Waiting in a frontier comes before all else. */
  readonly marks: Uint8Array;

  /** Four numbers a slot: its latest entry + 1, and how many of its entries wait, are done and were cut off. */
  private readonly slots: Int32Array;
  /** By entry, and true for good once written: the slot's entry before it, and the step at which it left. */
  private previous = new Int32Array();
  private left = new Int32Array();
  private readonly replaces: boolean;
  private readonly places: number;
  private readonly twoWay: boolean;

  private readonly checkpoints: Checkpoint[] = [];

  /** `interval` is the number of steps between checkpoints. */
  constructor(
    readonly trace: Trace,
    private readonly interval = Math.max(2 ** 17, Math.ceil(trace.header.places / 6)),
  ) {
    const { places, sides, rules } = trace.header;
    this.places = places;
    this.twoWay = sides === 2;
    this.marks = new Uint8Array(places);
    this.slots = new Int32Array(4 * sides * places);
    this.replaces = replacesDuplicates(rules);
  }

  /** With `children`, the step has generated only that many so far. */
  seek(step: number, children = Infinity): void {
    const { trace } = this;
    const target = Math.max(-1, Math.min(step, trace.lastStep));
    const entries = target < 0 ? 0 : trace.entriesAfter(target);
    this.previous = withRoom(this.previous, entries);
    this.left = withRoom(this.left, entries);
    if (this.step >= 0) this.generate(this.step, trace.entriesAfter(this.step));
    this.leapTowards(target);
    while (this.step < target) this.play(++this.step);
    while (this.step > target) this.rewind(this.step--);
    if (target >= 0) this.withdraw(target, trace.columns.firstChild[target] + children, true);
  }

  /** Makes the next checkpoint, and comes back. False if there is no need or no room for another. */
  addCheckpoint(): boolean {
    const { step, entries, checkpoints, trace } = this;
    const at = checkpoints.length * this.interval;
    const bytes = (checkpoints.length + 1) * (this.slots.byteLength + this.places);
    if (trace.lastStep < this.interval || at > trace.lastStep || bytes > CHECKPOINT_BYTES) return false;
    this.seek(at);
    checkpoints.push({
      counts: { step: at, frontierSize: this.frontierSize, expanded: this.expanded, entries: this.entries },
      slots: this.slots.slice(),
      marks: this.marks.slice(),
    });
    this.seek(step, entries - trace.columns.firstChild[step]);
    return true;
  }

  private leapTowards(target: number): void {
    const nearest =
      this.checkpoints[Math.min(this.checkpoints.length - 1, Math.round(target / this.interval))];
    // Copying one costs about as much as half an interval of steps.
    if (
      !nearest ||
      Math.abs(nearest.counts.step - target) + this.interval / 2 >= Math.abs(this.step - target)
    )
      return;
    Object.assign(this, nearest.counts);
    this.slots.set(nearest.slots);
    this.marks.set(nearest.marks);
  }

  /** The entry that this step took. */
  get current(): number {
    return this.step < 0 ? NO_ENTRY : this.trace.columns.taken[this.step];
  }

  /** The entry that stands for a place: the current one, else its latest on the side that marks it. */
  entryAt(place: number): number {
    const { current } = this;
    if (current !== NO_ENTRY && this.trace.placeOf(current) === place) return current;
    const mark = this.marks[place];
    return mark ? this.latestOn(mark >= Mark.ExpandedBack ? 1 : 0, place) : NO_ENTRY;
  }

  latestOn(side: number, place: number): number {
    return this.slots[4 * (side * this.places + place) + LATEST] - 1;
  }

  /** The entry before this one for the same place on the same side. */
  previousOf(entry: number): number {
    return this.previous[entry];
  }

  /** The step at which an entry left the frontier, or Infinity if it has not by now. */
  leftAt(entry: number): number {
    // Nothing leaves at step 0, so 0 stands for "not yet".
    const step = this.left[entry];
    return step === 0 || step > this.step ? Infinity : step;
  }

  /** Whether an entry is for a place that had been expanded when it was generated. */
  isReopening(entry: number): boolean {
    const { trace } = this;
    const step = this.previous[entry] === NO_ENTRY ? 0 : this.left[this.previous[entry]];
    const wasExpanded =
      trace.kindOf(step) === Step.Expand && trace.columns.taken[step] === this.previous[entry];
    return trace.header.rules.pruning === 'reopen' && wasExpanded && step <= trace.birthOf(entry);
  }

  /** The step that expanded an entry, or Infinity if none has by now. */
  expandedAt(entry: number): number {
    const step = this.leftAt(entry);
    return this.trace.columns.taken[step] === entry && this.trace.kindOf(step) === Step.Expand
      ? step
      : Infinity;
  }

  /** Whether a place has been expanded in this iteration, on either side. */
  hasExpanded(place: number): boolean {
    const done =
      this.slots[4 * place + DONE] + (this.twoWay ? this.slots[4 * (place + this.places) + DONE] : 0);
    const reachedGoal =
      this.trace.kindOf(this.step) === Step.Goal && this.trace.placeOf(this.current) === place;
    return done > Number(reachedGoal);
  }

  /** The latest places expanded in this iteration and not reopened since, oldest first, and whether there are earlier ones. */
  closed(most: number): { places: number[]; more: boolean } {
    const { trace } = this;
    const places: number[] = [];
    for (
      let step = this.step;
      step > 0 && trace.kindOf(step) !== Step.Begin && places.length <= most;
      step--
    ) {
      const entry = trace.columns.taken[step];
      if (trace.kindOf(step) !== Step.Expand) continue;
      const wasReopened =
        trace.header.rules.pruning === 'reopen' &&
        this.latestOn(trace.sideOf(entry), trace.placeOf(entry)) !== entry;
      if (!wasReopened) places.push(trace.placeOf(entry));
    }
    return { places: places.slice(0, most).reverse(), more: places.length > most };
  }

  /** The entries in the frontier, oldest first. */
  frontier(): number[] {
    const entries: number[] = [];
    for (let entry = this.entries - 1; entries.length < this.frontierSize; entry--) {
      if (this.leftAt(entry) === Infinity) entries.push(entry);
    }
    return entries.reverse();
  }

  private play(step: number): void {
    const { slot, taken, kind } = this.trace.columns;
    if (kind[step] === Step.Begin) this.countIteration(step, -1);
    if (taken[step] !== NO_ENTRY) {
      this.left[taken[step]] = step;
      if (kind[step] === Step.Expand) this.expanded++;
      this.countFate(step, 1);
      this.countWaiting(slot[taken[step]], -1);
    }
    this.generate(step, this.trace.entriesAfter(step));
  }

  private generate(step: number, end: number): void {
    const { slots } = this;
    const { slot } = this.trace.columns;
    for (let entry = this.entries; entry < end; entry++) {
      const at = 4 * slot[entry];
      const before = (this.previous[entry] = slots[at + LATEST] - 1);
      slots[at + LATEST] = entry + 1;
      if (this.replaces && slots[at + WAITING] > 0) this.left[before] = step;
      else this.countWaiting(slot[entry], 1);
    }
    this.entries = end;
  }

  private rewind(step: number): void {
    const { slot, taken, kind, firstChild } = this.trace.columns;
    this.withdraw(step, firstChild[step], false);
    if (taken[step] !== NO_ENTRY) {
      if (kind[step] === Step.Expand) this.expanded--;
      this.countFate(step, -1);
      this.countWaiting(slot[taken[step]], 1);
    }
    if (kind[step] === Step.Begin) this.countIteration(step, 1);
  }

  /** Takes back this step's children from `first` on. If the cursor `stays`, what they replaced has not left yet. */
  private withdraw(step: number, first: number, stays: boolean): void {
    const { slot, taken } = this.trace.columns;
    while (this.entries > first) {
      const entry = --this.entries;
      const before = this.previous[entry];
      this.slots[4 * slot[entry] + LATEST] = before + 1;
      const replaced =
        this.replaces && before !== NO_ENTRY && this.left[before] === step && before !== taken[step];
      if (!replaced) this.countWaiting(slot[entry], -1);
      else if (stays) this.left[before] = 0;
    }
  }

  /** Takes the iteration that ends before this step off the map, or puts it back. */
  private countIteration(next: number, by: number): void {
    const { slot, taken, kind } = this.trace.columns;
    for (let step = next - 1; step >= 0 && kind[step] !== Step.Begin; step--) {
      this.countFate(step, by);
      this.countWaiting(slot[taken[step]], 0);
    }
  }

  private countFate(step: number, by: number): void {
    const { slot, taken, kind } = this.trace.columns;
    if (kind[step] !== Step.Skip)
      this.slots[4 * slot[taken[step]] + (kind[step] === Step.Cut ? CUT : DONE)] += by;
  }

  /** Also brings the place's mark up to date. */
  private countWaiting(slot: number, by: number): void {
    const { slots, places } = this;
    this.frontierSize += by;
    slots[4 * slot + WAITING] += by;
    const place = slot < places ? slot : slot - places;
    const at = 4 * place;
    let mark: Mark = slots[at + WAITING]
      ? Mark.Frontier
      : slots[at + DONE]
        ? Mark.Expanded
        : slots[at + CUT]
          ? Mark.Cut
          : Mark.Unreached;
    if (this.twoWay && mark !== Mark.Frontier) {
      if (slots[at + 4 * places + WAITING]) mark = Mark.FrontierBack;
      else if (!mark && slots[at + 4 * places + DONE]) mark = Mark.ExpandedBack;
    }
    this.marks[place] = mark;
  }
}
