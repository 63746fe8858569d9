import { withRoom } from '../maps/columns';
import { Step, type Listener } from '../search/listener';
import { emptyColumns, makeRoom, NO_ENTRY, type TraceColumns, type TraceHeader } from './columns';

/** Steps and entries together: about 200 MB. */
const CAPACITY = 14_000_000;

/** Writes a search down as it goes. Once it is full it stops listening, and the search goes on. */
export class TraceRecorder {
  header: TraceHeader | null = null;
  full = false;
  pending!: TraceColumns;
  steps = 0;
  entries = 0;

  constructor(private readonly capacity = CAPACITY) {}

  begin(header: TraceHeader): void {
    this.header = header;
    this.pending = emptyColumns(header);
    this.addStep(Step.Begin, NO_ENTRY);
  }

  listener(side: number): Listener {
    return new SideRecorder(this, side * this.header!.places);
  }

  addStep(step: Step, taken: number): void {
    if ((this.full = this.steps + this.entries >= this.capacity)) return;
    const { pending } = this;
    const at = pending.steps++;
    if (at === pending.kind.length) makeRoom(pending, at + 1, 0);
    this.steps++;
    pending.kind[at] = step;
    pending.taken[at] = taken;
    pending.firstChild[at] = this.entries;
  }

  /** What has been recorded since the last call, or null if nothing has. */
  flush(): TraceColumns | null {
    if (!this.header || this.pending.steps === 0) return null;
    const { steps, entries, bounds, kind, taken, firstChild, slot, edge, g, h } = this.pending;
    Object.assign(this.pending, { steps: 0, entries: 0, bounds: [] });
    return {
      steps,
      entries,
      bounds,
      kind: kind.slice(0, steps),
      taken: taken.slice(0, steps),
      firstChild: firstChild.slice(0, steps),
      slot: slot.slice(0, entries),
      edge: edge.slice(0, entries),
      g: g.slice(0, entries),
      h: h && h.slice(0, entries),
    };
  }
}

class SideRecorder implements Listener {
  /** From the search's reused entry numbers to the trace's own. */
  private numbers = new Int32Array(1024);

  constructor(
    private readonly recorder: TraceRecorder,
    private readonly firstSlot: number,
  ) {}

  took(step: Step, entry: number): void {
    this.recorder.addStep(step, entry < 0 ? NO_ENTRY : this.numbers[entry]);
  }

  generated(entry: number, place: number, edge: number, g: number, h: number): void {
    const { recorder } = this;
    if (recorder.full) return;
    const { pending } = recorder;
    const at = pending.entries++;
    if (at === pending.slot.length) makeRoom(pending, 0, at + 1);
    if (entry >= this.numbers.length) this.numbers = withRoom(this.numbers, entry + 1);
    this.numbers[entry] = recorder.entries++;
    pending.slot[at] = this.firstSlot + place;
    pending.edge[at] = edge;
    pending.g[at] = g;
    if (pending.h !== null) pending.h[at] = h;
  }

  bound(value: number, place = -1): void {
    const { full, pending, steps } = this.recorder;
    if (!full) pending.bounds.push({ step: steps - 1, value, place });
  }
}
