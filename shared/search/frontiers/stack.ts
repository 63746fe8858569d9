import { withRoom } from '../../maps/columns';
import { cutOff, EMPTY, type Frontier } from './frontier';
import type { SortByH } from './sort-by-h';

/** Says whether an entry lies beyond a search's bound. */
export type Bound = (entry: number, h: number) => boolean;

/** Last family in, first out, eldest child first: the order of a recursive depth-first search. */
export class Stack implements Frontier {
  private entries = new Int32Array(16);
  /** By entry. */
  private h = new Float64Array(16);
  private size = 0;
  /** Entries from here up were added since the last take. */
  private family = 0;

  /** With `sortFamily`, each family is put in order before it is turned over. */
  constructor(
    private readonly bound: Bound | null,
    private readonly sortFamily: SortByH | null,
  ) {}

  add(entry: number, _g: number, h: number): void {
    if (this.size === this.entries.length) this.entries = withRoom(this.entries, this.size + 1);
    if (entry >= this.h.length) this.h = withRoom(this.h, entry + 1);
    this.entries[this.size++] = entry;
    this.h[entry] = h;
  }

  take(): number {
    const { entries } = this;
    if (this.size - this.family > 1) this.sortFamily?.(entries.subarray(this.family, this.size), this.h);
    for (let low = this.family, high = this.size - 1; low < high; low++, high--) {
      const entry = entries[low];
      entries[low] = entries[high];
      entries[high] = entry;
    }
    if (this.size === 0) return EMPTY;
    const entry = entries[(this.family = --this.size)];
    return this.bound?.(entry, this.h[entry]) ? cutOff(entry) : entry;
  }
}
