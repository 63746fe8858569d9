import { withRoom } from '../../maps/columns';

/** The slot of every place that has none of its own. Its g and rhs are always Infinity. */
export const UNREACHED = 0;

/** The places whose g or rhs was written, in columns. Infinity stands for no known way. */
export interface Touched {
  places: Int32Array;
  gBefore: Float64Array;
  rhsBefore: Float64Array;
  g: Float64Array;
  rhs: Float64Array;
}

/**
 * The two costs that an incremental search keeps for a place: g as of its last expansion, and rhs, the best
 * that its neighbours' g offer now. A place gets a slot when it is first reached, so that memory and clearing
 * follow the search and not the map.
 */
export class Estimates {
  readonly slotOf: Int32Array;
  place = new Int32Array(64);
  g = new Float64Array(64).fill(Infinity);
  rhs = new Float64Array(64).fill(Infinity);
  /** The slot that rhs comes from, and the edge between the two. */
  parent = new Int32Array(64);
  edge = new Int32Array(64);
  /** The search's own bits. */
  role = new Uint8Array(64);
  private count = 1;
  /** Slots from here on are new since the last `takeTouched`; the older ones that changed are in the journal. */
  private firstNew = 1;
  private noted = new Uint8Array(64);
  /** Three numbers a slot: the slot, its g and its rhs. */
  private journal: number[] = [];

  constructor(size: number) {
    this.slotOf = new Int32Array(size);
  }

  clear(): this {
    for (let slot = 1; slot < this.count; slot++) this.slotOf[this.place[slot]] = UNREACHED;
    this.count = this.firstNew = 1;
    this.journal = [];
    return this;
  }

  /** The place's slot, made if need be. That may replace the columns. */
  reach(place: number): number {
    if (this.slotOf[place] !== UNREACHED) return this.slotOf[place];
    const slot = this.count++;
    if (slot === this.place.length) this.grow();
    this.place[slot] = place;
    this.g[slot] = this.rhs[slot] = Infinity;
    this.parent[slot] = UNREACHED;
    this.role[slot] = this.noted[slot] = 0;
    return (this.slotOf[place] = slot);
  }

  setG(slot: number, g: number): void {
    if (slot < this.firstNew) this.note(slot);
    this.g[slot] = g;
  }

  setRhs(slot: number, rhs: number, parent: number, edge: number): void {
    if (slot < this.firstNew && rhs !== this.rhs[slot]) this.note(slot);
    this.rhs[slot] = rhs;
    this.parent[slot] = parent;
    this.edge[slot] = edge;
  }

  /** What has been written since the last call. */
  takeTouched(): Touched {
    const { journal, firstNew, count } = this;
    const old = journal.length / 3;
    const column = (): Float64Array => new Float64Array(old + count - firstNew).fill(Infinity);
    const [gBefore, rhsBefore, g, rhs] = [column(), column(), column(), column()];
    const places = new Int32Array(g.length);
    for (let i = 0; i < places.length; i++) {
      const slot = i < old ? journal[3 * i] : firstNew + i - old;
      places[i] = this.place[slot];
      g[i] = this.g[slot];
      rhs[i] = this.rhs[slot];
      this.noted[slot] = 0;
      if (i >= old) continue;
      gBefore[i] = journal[3 * i + 1];
      rhsBefore[i] = journal[3 * i + 2];
    }
    this.journal = [];
    this.firstNew = count;
    return { places, gBefore, rhsBefore, g, rhs };
  }

  private note(slot: number): void {
    if (this.noted[slot]) return;
    this.noted[slot] = 1;
    this.journal.push(slot, this.g[slot], this.rhs[slot]);
  }

  private grow(): void {
    for (const key of ['place', 'parent', 'edge'] as const) this[key] = withRoom(this[key], this.count);
    for (const key of ['g', 'rhs'] as const) this[key] = withRoom(this[key], this.count);
    for (const key of ['role', 'noted'] as const) this[key] = withRoom(this[key], this.count);
  }
}
