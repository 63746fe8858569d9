import type { Batch, Runs } from '#shared/batch/batch';
import type { Message } from '#shared/locales/translate';
import type { AnyMap } from '#shared/maps/document';

/** What each thread starts with. It has its own copy of the map; the counters and `runs` are in memory that all share. */
export interface Job extends Batch {
  map: AnyMap;
  runs: Runs;
  /** One number each: the turns that have been taken, and those that have been finished. */
  taken: Int32Array;
  done: Int32Array;
}

/** Sent by the thread that finishes the last turn, or by one that fails. */
export interface Ending {
  problem: Message | null;
}
