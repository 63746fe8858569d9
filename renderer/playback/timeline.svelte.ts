import { flushSync } from 'svelte';

export const SPEEDS = [0.01, 0.1, 0.25, 0.5, 1, 2, 4, 16];

/** At 1×, a short search takes this many steps a second, and a long one this many seconds in all. */
const STEPS_A_SECOND = 1.4;
const LONGEST_SECONDS = 12;

/** The step on show, and its movement in time. */
export class Timeline {
  recorded = $state(0);
  /** An exercise shows no step beyond those that have been answered. */
  limit = $state(Infinity);
  readonly last = $derived(Math.min(this.recorded, this.limit));
  /** How many of this step's neighbours have been looked at; null for the whole step. */
  part = $state<number | null>(null);
  /** Whether more steps are still to come. */
  growing = $state(false);
  playing = $state(false);
  speed = $state(1);
  /** Infinity keeps to the last step, whatever that becomes. */
  private wanted = $state(0);
  readonly step = $derived(Math.min(Math.floor(this.wanted), this.last));
  readonly atEnd = $derived(this.step === this.last && !this.growing);
  /** For steps that are made as they are wanted: how many a second, and how to ask for the next. */
  source: { perSecond: number; feed(): void } | null = null;
  private frame = 0;

  /** `stopAt` gives the first step of a stretch at which playback must pause. */
  constructor(private readonly stopAt: (after: number, through: number) => number | null = () => null) {}

  seek(step: number): void {
    this.pause();
    this.part = null;
    this.wanted = step > 0 && step >= this.last ? Infinity : Math.max(0, step);
  }

  move(by: number): void {
    const isLast = this.step === this.last;
    this.seek(this.step + by);
    if (by > 0 && isLast) this.source?.feed();
  }

  /** Goes to the last step, and plays on if it was playing. */
  catchUp(): void {
    this.wanted = this.playing ? Math.max(this.wanted, this.last) : Infinity;
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.playFrom(this.atEnd ? 0 : this.step);
  }

  playFrom(step: number): void {
    this.pause();
    this.wanted = step;
    this.part = null;
    this.playing = true;
    let before = performance.now();
    const tick = (now: number): void => {
      const perSecond =
        this.speed * (this.source?.perSecond ?? Math.max(STEPS_A_SECOND, this.last / LONGEST_SECONDS));
      const wanted = Math.min(
        this.last + (this.source ? 1 : 0),
        this.wanted + (Math.max(0, now - before) / 1000) * perSecond,
      );
      const stop = this.stopAt(this.step, Math.floor(wanted));
      if (stop !== null) return this.seek(stop);
      this.wanted = wanted;
      if (wanted === this.last + 1) this.source!.feed();
      before = now;
      // The canvas must ask for its frame before this does, or it would draw in every other one.
      flushSync();
      if (this.atEnd) this.seek(Infinity);
      else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.playing = false;
  }
}
