import { withRoom } from '../../maps/columns';
import { EMPTY, type Frontier } from './frontier';

/** First in, first out. */
export class Queue implements Frontier {
  private entries = new Int32Array(16);
  private head = 0;
  private tail = 0;

  add(entry: number): void {
    if (this.tail === this.entries.length) {
      this.entries.copyWithin(0, this.head);
      this.tail -= this.head;
      this.head = 0;
      this.entries = withRoom(this.entries, this.tail * 2);
    }
    this.entries[this.tail++] = entry;
  }

  take(): number {
    return this.head === this.tail ? EMPTY : this.entries[this.head++];
  }
}
