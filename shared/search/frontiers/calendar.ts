import { withRoom } from '../../maps/columns';

const COUNT = 4096;
export const BUCKET_MASK = COUNT - 1;
/** How many buckets ahead of the current one may be used, before they wrap round onto it. */
export const HORIZON = COUNT - 64;
/** The end of a list. The same as a frontier's EMPTY. */
export const END = -1;

/** A ring of buckets, each a linked list of entries (Brown 1988). The frontiers that use it keep the order. */
export class Calendar {
  readonly heads = new Int32Array(COUNT).fill(END);
  /** A bit for each bucket that holds entries. */
  readonly used = new Int32Array(COUNT / 32);
  /** By entry. */
  keys = new Float64Array(1024);
  next = new Int32Array(1024);

  clear(): void {
    for (let word = 0; word < this.used.length; word++) {
      if (this.used[word]) this.heads.fill(END, word * 32, word * 32 + 32);
    }
    this.used.fill(0);
  }

  grow(entry: number): void {
    this.keys = withRoom(this.keys, entry + 1);
    this.next = withRoom(this.next, entry + 1);
  }

  /** The first bucket from this one on that holds entries, or END. */
  firstUsed(from: number): number {
    const { used } = this;
    let word = from >> 5;
    let bits = used[word] & (-1 << from);
    for (let left = used.length; bits === 0; bits = used[(word = (word + 1) & (BUCKET_MASK >> 5))]) {
      if (left-- === 0) return END;
    }
    return word * 32 + 31 - Math.clz32(bits & -bits);
  }

  setHead(bucket: number, entry: number): void {
    this.heads[bucket] = entry;
    if (entry === END) this.used[bucket >> 5] &= ~(1 << bucket);
  }
}
