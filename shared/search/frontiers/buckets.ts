import { withRoom } from '../../maps/columns';
import { EMPTY, type KeyedFrontier } from './frontier';

const COUNT = 4096;
const MASK = COUNT - 1;

/**
 * A calendar queue (Brown 1988) for keys g + h that never fall, and rise by a bounded step. It takes
 * entries in exactly the order of a heap with ties to the newest: each bucket is a sorted list, and
 * buckets are so narrow that a new entry nearly always belongs at the head of its own.
 */
export class Buckets implements KeyedFrontier {
  private readonly heads = new Int32Array(COUNT).fill(EMPTY);
  /** A bit for each bucket that may hold entries. */
  private readonly used = new Int32Array(COUNT / 32);
  private keys = new Float64Array(1024);
  private next = new Int32Array(1024);
  private size = 0;
  private current = 0;
  private perKey = 0.5;
  private origin = 0.5;

  /** Empties it for a search whose first key is `lowest`, and whose keys rise by at most `rise` a step. */
  reset(lowest: number, rise: number): this {
    for (let word = 0; word < this.used.length; word++) {
      if (this.used[word]) this.heads.fill(EMPTY, word * 32, word * 32 + 32);
    }
    this.used.fill(0);
    this.size = this.current = 0;
    this.perKey = (COUNT - 64) / rise;
    this.origin = lowest;
    return this;
  }

  add(entry: number, g: number, h: number): void {
    if (entry >= this.next.length) this.grow(entry);
    const { keys, next, heads } = this;
    const key = g + h;
    const bucket = ((key - this.origin) * this.perKey) & MASK;
    const head = heads[bucket];
    keys[entry] = key;
    this.size++;
    if (head === EMPTY || key <= keys[head]) {
      next[entry] = head;
      heads[bucket] = entry;
      this.used[bucket >> 5] |= 1 << bucket;
    } else this.insertBehind(head, entry);
  }

  take(): number {
    if (this.size === 0) return EMPTY;
    if (this.heads[this.current] === EMPTY) this.turn();
    const entry = this.heads[this.current];
    this.heads[this.current] = this.next[entry];
    this.size--;
    return entry;
  }

  lowestKey(): number {
    if (this.size === 0) return Infinity;
    if (this.heads[this.current] === EMPTY) this.turn();
    return this.keys[this.heads[this.current]];
  }

  private insertBehind(before: number, entry: number): void {
    const { keys, next } = this;
    while (next[before] !== EMPTY && keys[next[before]] < keys[entry]) before = next[before];
    next[entry] = next[before];
    next[before] = entry;
  }

  /** Moves on to the next bucket that holds anything. */
  private turn(): void {
    const { used, current } = this;
    let word = current >> 5;
    used[word] &= ~(1 << current);
    let bits = used[word] & (-1 << current);
    while (bits === 0) bits = used[(word = (word + 1) & (MASK >> 5))];
    this.current = word * 32 + 31 - Math.clz32(bits & -bits);
  }

  private grow(entry: number): void {
    this.keys = withRoom(this.keys, entry + 1);
    this.next = withRoom(this.next, entry + 1);
  }
}
