import { withRoom } from '../maps/columns';
import { Step, type Listener } from '../search/listener';
import { emptyColumns, makeRoom, NO_ENTRY, type TraceColumns, type TraceHeader } from './columns';

/** Steps and entries together: about 200 MB. */
const CAPACITY = 14_000_000;

/** Writes a search down as it goes. Once it is full it stops listening, and the search goes on. */
export class TraceRecorder implements Listener {
  header: TraceHeader | null = null;
  full = false;
  private pending!: TraceColumns;
  private steps = 0;
  private entries = 0;
  /** From the search's reused entry numbers to the trace's own. */
  private numbers = new Int32Array(1024);

  constructor(private readonly capacity = CAPACITY) {}

  begin(header: TraceHeader): Listener {
    this.header = header;
    this.pending = emptyColumns(header);
    this.addStep(Step.Begin, NO_ENTRY);
    return this;
  }

  took(step: Step, entry: number): void {
    if (this.steps + this.entries < this.capacity) this.addStep(step, this.numbers[entry]);
    else this.full = true;
  }

  generated(entry: number, place: number, edge: number, g: number, h: number): void {
    if (this.full) return;
    const { pending } = this;
    const at = pending.entries++;
    if (at === pending.slot.length) makeRoom(pending, 0, at + 1);
    if (entry >= this.numbers.length) this.numbers = withRoom(this.numbers, entry + 1);
    this.numbers[entry] = this.entries++;
    pending.slot[at] = place;
    pending.edge[at] = edge;
    pending.g[at] = g;
    if (pending.h !== null) pending.h[at] = h;
  }

  /** What has been recorded since the last call, or null if nothing has. */
  flush(): TraceColumns | null {
    if (!this.header || this.pending.steps + this.pending.entries === 0) return null;
    const { steps, entries, kind, taken, firstChild, slot, edge, g, h } = this.pending;
    this.pending.steps = this.pending.entries = 0;
    return {
      steps,
      entries,
      kind: kind.slice(0, steps),
      taken: taken.slice(0, steps),
      firstChild: firstChild.slice(0, steps),
      slot: slot.slice(0, entries),
      edge: edge.slice(0, entries),
      g: g.slice(0, entries),
      h: h && h.slice(0, entries),
    };
  }

  private addStep(step: Step, taken: number): void {
    const { pending } = this;
    const at = pending.steps++;
    if (at === pending.kind.length) makeRoom(pending, at + 1, 0);
    this.steps++;
    pending.kind[at] = step;
    pending.taken[at] = taken;
    pending.firstChild[at] = this.entries;
  }
}
