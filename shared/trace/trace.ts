import { withRoom } from '../maps/columns';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import type { EntryFacts } from '../search/frontiers/ties';
import { GridDistance } from '../search/heuristics/grid-distance';
import { Step } from '../search/listener';
import { corners } from '../search/spaces/any-angle-space';
import {
  emptyColumns,
  makeRoom,
  NO_ENTRY,
  type BoundChange,
  type TraceColumns,
  type TraceHeader,
} from './columns';
import type { TraceRecorder } from './recorder';

/** A recorded search, which may still be growing. Step 0 puts the start in the frontier. */
export class Trace implements EntryFacts {
  readonly columns: TraceColumns;
  private births = new Int32Array();
  private depths = new Int32Array();
  private readonly distances: GridDistance[] | undefined;
  /** The steps at which iterations begin. */
  readonly beginnings: number[] = [];
  /** What the search ranks or bounds entries by, as weights on g and h. */
  readonly keyWeights: { g: number; h: number } | null;
  /** Whether its only side sets out from the goals. */
  readonly fromGoals: boolean;
  /** The places that end it: the goals, or for a search from the goals the start. */
  readonly targets: number[];

  constructor(readonly header: TraceHeader) {
    this.fromGoals = ALGORITHMS[header.algorithm].fromGoals ?? false;
    this.targets = this.fromGoals ? [header.start] : header.goals;
    this.columns = emptyColumns(header);
    this.distances = header.formulas?.map((formula) => new GridDistance(formula));
    const { order, algorithm } = header;
    if (order.kind === 'best') this.keyWeights = { g: order.gWeight, h: order.hWeight };
    else if (ALGORITHMS[algorithm].heuristic === 'zero') this.keyWeights = null;
    else this.keyWeights = { g: order.kind === 'stack' && !order.byH ? 1 : 0, h: 1 };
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
    for (const bound of chunk.bounds) columns.bounds.push(bound);
    const births = (this.births = withRoom(this.births, columns.entries));
    const depths = (this.depths = withRoom(this.depths, columns.entries));
    for (let step = columns.steps - chunk.steps; step < columns.steps; step++) {
      if (columns.kind[step] === Step.Begin) this.beginnings.push(step);
      const depth = columns.taken[step] === NO_ENTRY ? 0 : depths[columns.taken[step]] + 1;
      for (let entry = columns.firstChild[step], end = this.entriesAfter(step); entry < end; entry++) {
        births[entry] = step;
        depths[entry] = depth;
      }
    }
  }

  get lastStep(): number {
    return this.columns.steps - 1;
  }

  kindOf(step: number): Step {
    return this.columns.kind[step] as Step;
  }

  /** Counted from 0. */
  iterationAt(step: number): number {
    return this.beginnings.findLastIndex((beginning) => beginning <= step);
  }

  boundAt(step: number): BoundChange | undefined {
    return this.columns.bounds.findLast((bound) => bound.step <= step);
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

  /** The place from which an entry's last straight stretch set out; -1 for a start. */
  originOf(entry: number): number {
    const parent = this.parentOf(entry);
    if (parent === NO_ENTRY) return -1;
    return ALGORITHMS[this.header.algorithm].leaps === 'anchor'
      ? this.columns.edge[entry]
      : this.placeOf(parent);
  }

  pathOf(entry: number): number[] {
    return this.lineOf(entry).map((ancestor) => this.placeOf(ancestor));
  }

  /** The way to an entry as it is drawn: an any-angle path has only its corners. */
  routeTo(entry: number): { path: number[]; edges: number[] } {
    const line = this.lineOf(entry);
    const route = {
      places: line.map((each) => this.placeOf(each)),
      edges: line.slice(1).map((each) => this.columns.edge[each]),
    };
    return {
      path: ALGORITHMS[this.header.algorithm].leaps === 'anchor' ? corners(route) : route.places,
      edges: route.edges,
    };
  }

  placeOf(entry: number): number {
    return this.columns.slot[entry] % this.header.places;
  }

  /** 1 on the side of a two-way search that sets out from the goals, else 0. */
  sideOf(entry: number): number {
    return this.columns.slot[entry] < this.header.places ? 0 : 1;
  }

  depthOf(entry: number): number {
    return this.depths[entry];
  }

  gOf(entry: number): number {
    return this.columns.g[entry];
  }

  hOf(entry: number): number {
    return this.columns.h?.[entry] ?? this.distances?.[this.sideOf(entry)].estimate(this.placeOf(entry)) ?? 0;
  }

  expandedInOrder(): number[] {
    const places: number[] = [];
    for (let step = 0; step <= this.lastStep; step++) {
      if (this.kindOf(step) === Step.Expand) places.push(this.placeOf(this.columns.taken[step]));
    }
    return places;
  }
}
