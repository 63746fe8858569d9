import { withRoom } from '../maps/columns';
import { Step } from '../search/listener';
import { replacesDuplicates } from '../search/pruning';
import { NO_ENTRY } from './columns';
import type { Trace } from './trace';

export const Mark = { Unreached: 0, Expanded: 1, Frontier: 2 } as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

/**
 * The state of a search after one of its steps. Every step can be undone exactly, so a seek costs
 * only the steps in between, in either direction, and needs no snapshots.
 */
export class Cursor {
  step = -1;
  frontierSize = 0;
  expandedCount = 0;
  /** By slot. A place that is both expanded and in the frontier again shows as frontier. */
  readonly marks: Uint8Array;

  /** By slot, three numbers: its latest entry + 1, its entries in the frontier, its expansions. */
  private readonly slots: Int32Array;
  /** By entry, and true for good once written: the slot's entry before it, and the step at which it left. */
  private previous = new Int32Array();
  private left = new Int32Array();
  private readonly replaces: boolean;

  constructor(readonly trace: Trace) {
    this.marks = new Uint8Array(trace.header.places);
    this.slots = new Int32Array(3 * trace.header.places);
    this.replaces = replacesDuplicates(trace.header.rules);
  }

  seek(step: number): void {
    const target = Math.max(-1, Math.min(step, this.trace.lastStep));
    const entries = target < 0 ? 0 : this.trace.entriesAfter(target);
    this.previous = withRoom(this.previous, entries);
    this.left = withRoom(this.left, entries);
    while (this.step < target) this.play(++this.step);
    while (this.step > target) this.rewind(this.step--);
  }

  /** The entry that this step took. */
  get current(): number {
    return this.step < 0 ? NO_ENTRY : this.trace.columns.taken[this.step];
  }

  /** The entry that stands for a slot: the current one, else the latest. */
  entryAt(slot: number): number {
    const { current } = this;
    return current !== NO_ENTRY && this.trace.columns.slot[current] === slot
      ? current
      : this.slots[3 * slot] - 1;
  }

  /** The slot's entry before this one. */
  previousOf(entry: number): number {
    return this.previous[entry];
  }

  /** The entries in the frontier, oldest first. */
  frontier(): number[] {
    const entries: number[] = [];
    for (let entry = this.trace.entriesAfter(this.step) - 1; entries.length < this.frontierSize; entry--) {
      if (this.isWaiting(entry, this.step)) entries.push(entry);
    }
    return entries.reverse();
  }

  /** Nothing leaves at step 0, so 0 stands for "not yet". */
  private isWaiting(entry: number, step: number): boolean {
    return this.left[entry] === 0 || this.left[entry] > step;
  }

  private play(step: number): void {
    const { slot, taken, kind, firstChild } = this.trace.columns;
    const { slots, left } = this;
    if (taken[step] !== NO_ENTRY) {
      left[taken[step]] = step;
      this.count(slot[taken[step]], -1, kind[step] === Step.Expand ? 1 : 0);
    }
    for (let entry = firstChild[step], end = this.trace.entriesAfter(step); entry < end; entry++) {
      const at = 3 * slot[entry];
      const before = (this.previous[entry] = slots[at] - 1);
      slots[at] = entry + 1;
      if (this.replaces && slots[at + 1] > 0) left[before] = step;
      else this.count(slot[entry], 1, 0);
    }
  }

  private rewind(step: number): void {
    const { slot, taken, kind, firstChild } = this.trace.columns;
    for (let entry = this.trace.entriesAfter(step) - 1; entry >= firstChild[step]; entry--) {
      const before = this.previous[entry];
      this.slots[3 * slot[entry]] = before + 1;
      const replaced =
        this.replaces && before !== NO_ENTRY && this.left[before] === step && before !== taken[step];
      if (!replaced) this.count(slot[entry], -1, 0);
    }
    if (taken[step] !== NO_ENTRY) this.count(slot[taken[step]], 1, kind[step] === Step.Expand ? -1 : 0);
  }

  private count(slot: number, waiting: number, expansions: number): void {
    this.frontierSize += waiting;
    this.expandedCount += expansions;
    const inFrontier = (this.slots[3 * slot + 1] += waiting);
    const expanded = (this.slots[3 * slot + 2] += expansions);
    this.marks[slot] = inFrontier > 0 ? Mark.Frontier : expanded > 0 ? Mark.Expanded : Mark.Unreached;
  }
}
