import { withRoom } from '../../maps/columns';
import { EMPTY, withoutNoise, type KeyedFrontier } from './frontier';
import type { Comparison } from './ties';

/** A binary heap: any keys, any tie-breaking rule. */
export class Heap implements KeyedFrontier {
  private keys = new Float64Array(8);
  private entries = new Int32Array(8);
  private size = 0;
  /** By entry: how many were added before it. */
  private ages = new Float64Array(8);
  private added = 0;
  private readonly tie: Comparison;

  constructor(
    private readonly gWeight: number,
    private readonly hWeight: number,
    private readonly noisy: boolean,
    tieBreaker: (byAge: Comparison) => Comparison,
  ) {
    this.tie = tieBreaker((a, b) => this.ages[a] - this.ages[b]);
  }

  add(entry: number, g: number, h: number): void {
    if (this.size === this.keys.length || entry >= this.ages.length) this.grow(entry);
    this.ages[entry] = this.added++;
    const key = this.gWeight * g + this.hWeight * h;
    this.rise(this.size++, entry, this.noisy ? withoutNoise(key) : key);
  }

  /** Walks the hole down to a leaf and lets the last entry rise from there: half the comparisons. */
  take(): number {
    if (this.size === 0) return EMPTY;
    const { keys, entries } = this;
    const first = entries[0];
    const size = --this.size;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // The right child may be the last entry itself, which is still in place; it then rises onto itself.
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
    return this.size === 0 ? Infinity : this.keys[0];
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

  private grow(entry: number): void {
    this.keys = withRoom(this.keys, this.size + 1);
    this.entries = withRoom(this.entries, this.size + 1);
    this.ages = withRoom(this.ages, entry + 1);
  }
}
