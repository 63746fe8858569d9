import { withRoom } from '../../maps/columns';
import { EMPTY, type Frontier } from './frontier';

/** Last family in, first out, eldest child first: the order of a recursive depth-first search. */
export class Stack implements Frontier {
  private entries = new Int32Array(16);
  private size = 0;
  /** Entries from here up were added since the last take. */
  private family = 0;

  add(entry: number): void {
    if (this.size === this.entries.length) this.entries = withRoom(this.entries, this.size + 1);
    this.entries[this.size++] = entry;
  }

  take(): number {
    const { entries } = this;
    for (let low = this.family, high = this.size - 1; low < high; low++, high--) {
      const entry = entries[low];
      entries[low] = entries[high];
      entries[high] = entry;
    }
    if (this.size === 0) return EMPTY;
    this.family = --this.size;
    return entries[this.size];
  }
}
