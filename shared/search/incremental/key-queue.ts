import { withRoom } from '../../maps/columns';
import type { Comparison } from '../frontiers/ties';

/** A binary heap of slots in which a key can rise, fall or leave. Ordered by key, then tie, then `lastResort`. */
export class KeyQueue {
  size = 0;
  /** From index 1, so that a position of 0 can mean "not queued". */
  private slots = new Int32Array(64);
  private keys = new Float64Array(64);
  private ties = new Float64Array(64);
  private positions = new Int32Array(64);

  constructor(private readonly lastResort: Comparison) {}

  get top(): number {
    return this.slots[1];
  }

  get topKey(): number {
    return this.keys[1];
  }

  /** Adds the slot, or moves it. */
  set(slot: number, key: number, tie: number): void {
    if (slot >= this.positions.length) this.grow(slot + 1);
    this.settle(this.positions[slot] || ++this.size, slot, key, tie);
  }

  remove(slot: number): void {
    if (slot >= this.positions.length || this.positions[slot] === 0) return;
    const hole = this.positions[slot];
    const last = this.size--;
    this.positions[slot] = 0;
    if (hole !== last) this.settle(hole, this.slots[last], this.keys[last], this.ties[last]);
  }

  /** Empties it, and returns what it held. */
  drain(): Int32Array {
    const held = this.slots.slice(1, this.size + 1);
    for (const slot of held) this.positions[slot] = 0;
    this.size = 0;
    return held;
  }

  private settle(from: number, slot: number, key: number, tie: number): void {
    const { slots, keys, ties, size } = this;
    let hole = from;
    while (hole > 1 && !this.precedes(hole >> 1, slot, key, tie)) hole = this.fill(hole, hole >> 1);
    if (hole === from) {
      for (let child = 2 * hole; child <= size; child = 2 * hole) {
        if (child < size && this.precedes(child + 1, slots[child], keys[child], ties[child])) child++;
        if (!this.precedes(child, slot, key, tie)) break;
        hole = this.fill(hole, child);
      }
    }
    slots[hole] = slot;
    keys[hole] = key;
    ties[hole] = tie;
    this.positions[slot] = hole;
  }

  private precedes(position: number, slot: number, key: number, tie: number): boolean {
    if (this.keys[position] !== key) return this.keys[position] < key;
    if (this.ties[position] !== tie) return this.ties[position] < tie;
    return this.lastResort(this.slots[position], slot) < 0;
  }

  /** Returns the new hole. */
  private fill(hole: number, from: number): number {
    const { slots, keys, ties } = this;
    keys[hole] = keys[from];
    ties[hole] = ties[from];
    this.positions[(slots[hole] = slots[from])] = hole;
    return from;
  }

  /** Slots are numbered from 1, so the heap never outgrows the highest of them. */
  private grow(length: number): void {
    this.positions = withRoom(this.positions, length);
    this.slots = withRoom(this.slots, length);
    this.keys = withRoom(this.keys, length);
    this.ties = withRoom(this.ties, length);
  }
}
