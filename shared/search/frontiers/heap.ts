import { withRoom } from '../../maps/columns';
import { BUCKET_MASK, END, HORIZON, type Calendar } from './calendar';
import { EMPTY, withoutNoise, type KeyedFrontier } from './frontier';
import type { Comparison } from './ties';

export interface HeapKeys {
  gWeight: number;
  hWeight: number;
  noisy: boolean;
  /** A guess at a good width for a bucket. It affects only the speed; Infinity makes this a plain heap. */
  bucketWidth: number;
}

/**
 * A binary heap, for any keys and any tie-breaking rule. Entries whose turn is a little way off wait
 * unsorted in buckets, and join the heap when their bucket comes up, so the heap stays small.
 */
export class Heap implements KeyedFrontier {
  private keys = new Float64Array(8);
  private entries = new Int32Array(8);
  private size = 0;
  /** By entry: how many were added before it. */
  private ages = new Float64Array(8);
  private added = 0;
  private waiting = 0;
  // Fractions, so that V8 stores these as doubles from the first.
  private readonly gWeight: number = 0.5;
  private readonly hWeight: number = 0.5;
  private readonly perKey: number = 0.5;
  /** The number of the first bucket that has not come up, not wrapped round. */
  private ahead = 0.5;
  private readonly noisy: boolean;
  private readonly tie: Comparison;

  constructor(
    private readonly calendar: Calendar,
    { gWeight, hWeight, noisy, bucketWidth }: HeapKeys,
    tieBreaker: (byAge: Comparison) => Comparison,
  ) {
    calendar.clear();
    this.gWeight = gWeight;
    this.hWeight = hWeight;
    this.perKey = 1 / bucketWidth;
    this.ahead = 1;
    this.noisy = noisy;
    this.tie = tieBreaker((a, b) => this.ages[a] - this.ages[b]);
  }

  add(entry: number, g: number, h: number): void {
    if (entry >= this.ages.length) this.grow(entry);
    this.ages[entry] = this.added++;
    const exact = this.gWeight * g + this.hWeight * h;
    const key = this.noisy ? withoutNoise(exact) : exact;
    const position = key * this.perKey;
    if (!(position >= this.ahead && position < this.ahead + HORIZON))
      return this.rise(this.size++, entry, key);
    const { calendar } = this;
    const bucket = position & BUCKET_MASK;
    calendar.keys[entry] = key;
    calendar.next[entry] = calendar.heads[bucket];
    calendar.heads[bucket] = entry;
    calendar.used[bucket >> 5] |= 1 << bucket;
    this.waiting++;
  }

  /** Walks the hole down to a leaf and lets the last entry rise from there: half the comparisons. */
  take(): number {
    if (this.size === 0 || this.keys[0] * this.perKey >= this.ahead) this.turn();
    if (this.size === 0) return EMPTY;
    const { keys, entries } = this;
    const first = entries[0];
    const size = --this.size;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // The right child may be the last entry itself, which is still in place and then needs no rising.
      const left = keys[child];
      const right = keys[child + 1];
      child += +(right < left);
      if (right === left && this.tie(entries[child + 1], entries[child]) < 0) child++;
      keys[hole] = keys[child];
      entries[hole] = entries[child];
      hole = child;
    }
    if (hole < size) this.rise(hole, entries[size], keys[size]);
    return first;
  }

  lowestKey(): number {
    if (this.size === 0 || this.keys[0] * this.perKey >= this.ahead) this.turn();
    return this.size === 0 ? Infinity : this.keys[0];
  }

  /** Empties the next bucket into the heap or, if none waits, moves the buckets on to the heap's lowest key. */
  private turn(): void {
    const { calendar } = this;
    if (this.waiting === 0) {
      const position = this.keys[0] * this.perKey;
      if (this.size > 0 && position < Number.MAX_SAFE_INTEGER / 2) this.ahead = Math.floor(position) + 1;
      return;
    }
    const from = this.ahead & BUCKET_MASK;
    const bucket = calendar.firstUsed(from);
    this.ahead += ((bucket - from) & BUCKET_MASK) + 1;
    for (let entry = calendar.heads[bucket]; entry !== END; entry = calendar.next[entry]) {
      this.rise(this.size++, entry, calendar.keys[entry]);
      this.waiting--;
    }
    calendar.setHead(bucket, END);
  }

  private rise(hole: number, entry: number, key: number): void {
    const { keys, entries } = this;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      const above = keys[parent];
      if (above < key || (above === key && this.tie(entries[parent], entry) < 0)) break;
      keys[hole] = above;
      entries[hole] = entries[parent];
      hole = parent;
    }
    keys[hole] = key;
    entries[hole] = entry;
  }

  /** Entries are numbered from 0 up, so there are never more of them than the highest number allows. */
  private grow(entry: number): void {
    this.ages = withRoom(this.ages, entry + 1);
    this.keys = withRoom(this.keys, this.ages.length);
    this.entries = withRoom(this.entries, this.ages.length);
    this.calendar.grow(this.ages.length - 1);
  }
}
