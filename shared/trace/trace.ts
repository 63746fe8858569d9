import { withRoom } from '../maps/columns';
import type { EntryFacts } from '../search/frontiers/ties';
import { GridDistance } from '../search/heuristics/grid-distance';
import { Step } from '../search/listener';
import { emptyColumns, makeRoom, NO_ENTRY, type TraceColumns, type TraceHeader } from './columns';
import type { TraceRecorder } from './recorder';

/** A recorded search, which may still be growing. Step 0 puts the start in the frontier. */
export class Trace implements EntryFacts {
  readonly columns: TraceColumns;
  private births = new Int32Array();
  private readonly distance: GridDistance | null;

  constructor(readonly header: TraceHeader) {
    this.columns = emptyColumns(header);
    this.distance = header.formula && new GridDistance(header.formula);
  }

  /** The whole of a search that has been recorded and never flushed. */
  static of(recorder: TraceRecorder): Trace {
    const trace = new Trace(recorder.header!);
    trace.append(recorder.flush()!);
    return trace;
  }

  append(chunk: TraceColumns): void {
    const { columns } = this;
    makeRoom(columns, columns.steps + chunk.steps, columns.entries + chunk.entries);
    for (const key of ['kind', 'taken', 'firstChild'] as const) columns[key].set(chunk[key], columns.steps);
    for (const key of ['slot', 'edge', 'g', 'h'] as const) columns[key]?.set(chunk[key]!, columns.entries);
    columns.steps += chunk.steps;
    columns.entries += chunk.entries;
    const births = (this.births = withRoom(this.births, columns.entries));
    for (let step = columns.steps - chunk.steps; step < columns.steps; step++) {
      for (let entry = columns.firstChild[step], end = this.entriesAfter(step); entry < end; entry++)
        births[entry] = step;
    }
  }

  get lastStep(): number {
    return this.columns.steps - 1;
  }

  kindOf(step: number): Step {
    return this.columns.kind[step] as Step;
  }

  /** How many entries there are once this step is over. */
  entriesAfter(step: number): number {
    return step < this.lastStep ? this.columns.firstChild[step + 1] : this.columns.entries;
  }

  childrenOf(step: number): number[] {
    const first = this.columns.firstChild[step];
    return Array.from({ length: this.entriesAfter(step) - first }, (_, i) => first + i);
  }

  /** The step that generated the entry. */
  birthOf(entry: number): number {
    return this.births[entry];
  }

  parentOf(entry: number): number {
    return this.columns.taken[this.births[entry]];
  }

  /** The entries from the start down to this one. */
  lineOf(entry: number): number[] {
    const line: number[] = [];
    for (; entry !== NO_ENTRY; entry = this.parentOf(entry)) line.push(entry);
    return line.reverse();
  }

  pathOf(entry: number): number[] {
    return this.lineOf(entry).map((ancestor) => this.placeOf(ancestor));
  }

  placeOf(entry: number): number {
    return this.columns.slot[entry] % this.header.places;
  }

  gOf(entry: number): number {
    return this.columns.g[entry];
  }

  hOf(entry: number): number {
    return this.columns.h?.[entry] ?? this.distance?.estimate(this.placeOf(entry)) ?? 0;
  }

  expandedInOrder(): number[] {
    const places: number[] = [];
    for (let step = 0; step <= this.lastStep; step++) {
      if (this.kindOf(step) === Step.Expand) places.push(this.placeOf(this.columns.taken[step]));
    }
    return places;
  }
}
