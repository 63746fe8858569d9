import { BUCKET_MASK, END, HORIZON, type Calendar } from './calendar';
import type { KeyedFrontier } from './frontier';

/**
 * For keys g + h that never fall, and rise by a bounded step. It takes entries in exactly the order of
 * a heap with ties to the newest: each bucket is a sorted list, and buckets are so narrow that a new
 * entry nearly always belongs at the head of its own.
 *
 * The entries with the lowest key have a list apart, since most children tie with their parent.
 */
export class Buckets implements KeyedFrontier {
  private lowest = END;
  private bucket = 0;
  // Fractions, so that V8 stores these as doubles from the first.
  private key = 0.5;
  private readonly origin: number = 0.5;
  private readonly perKey: number = 0.5;

  constructor(
    private readonly calendar: Calendar,
    firstKey: number,
    mostRise: number,
  ) {
    calendar.clear();
    this.key = this.origin = firstKey;
    this.perKey = HORIZON / mostRise;
  }

  add(entry: number, g: number, h: number): void {
    const { calendar } = this;
    if (entry >= calendar.next.length) calendar.grow(entry);
    const key = g + h;
    if (key === this.key) {
      calendar.next[entry] = this.lowest;
      this.lowest = entry;
      return;
    }
    const { keys, heads } = calendar;
    const bucket = ((key - this.origin) * this.perKey) & BUCKET_MASK;
    const head = heads[bucket];
    keys[entry] = key;
    if (head === END) calendar.used[bucket >> 5] |= 1 << bucket;
    else if (key > keys[head]) return this.insertBehind(head, entry);
    calendar.next[entry] = head;
    heads[bucket] = entry;
  }

  take(): number {
    if (this.lowest === END && !this.turn()) return END;
    const entry = this.lowest;
    this.lowest = this.calendar.next[entry];
    return entry;
  }

  lowestKey(): number {
    return this.lowest !== END || this.turn() ? this.key : Infinity;
  }

  private insertBehind(before: number, entry: number): void {
    const { keys, next } = this.calendar;
    while (next[before] !== END && keys[next[before]] < keys[entry]) before = next[before];
    next[entry] = next[before];
    next[before] = entry;
  }

  /** Moves on to the next key, and takes its entries off the front of their bucket. False if there is none. */
  private turn(): boolean {
    const { calendar } = this;
    const { keys, next } = calendar;
    const bucket = calendar.firstUsed(this.bucket);
    if (bucket === END) return false;
    this.bucket = bucket;
    let last = (this.lowest = calendar.heads[bucket]);
    const key = (this.key = keys[last]);
    while (next[last] !== END && keys[next[last]] === key) last = next[last];
    calendar.setHead(bucket, next[last]);
    next[last] = END;
    return true;
  }
}
