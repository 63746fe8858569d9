import { withRoom } from '../maps/columns';
import type { Order } from '../search/frontiers/frontier';
import type { ChosenHeuristic } from '../search/heuristics/choices';
import type { GridFormula } from '../search/heuristics/grid-distance';
import type { AlgorithmId, Rules } from '../search/settings';

/** What was run. With the map, it is enough to read the columns. */
export interface TraceHeader {
  algorithm: AlgorithmId;
  heuristic: ChosenHeuristic;
  /** How to work out h on each side, where it is not stored. */
  formulas: GridFormula[] | null;
  rules: Rules;
  order: Order;
  start: number;
  goals: number[];
  places: number;
  sides: number;
}

/** From this step on: the depth limit, the bound on f, or the best cost so far and where two sides meet for it. */
export interface BoundChange {
  step: number;
  value: number;
  place: number;
}

/**
 * A run of steps and the entries that they generated: 9 bytes a step and 16 an entry, or 24 where h
 * cannot be worked out again. Steps and entries are numbered from the start of the whole trace.
 */
export interface TraceColumns {
  steps: number;
  entries: number;
  bounds: BoundChange[];
  kind: Uint8Array;
  /** The entry that the step took; it is the parent of all that the step generated. */
  taken: Int32Array;
  /** How many entries there were before the step. */
  firstChild: Int32Array;
  /** The place, plus `places` on the side that searches backwards. */
  slot: Int32Array;
  edge: Int32Array;
  g: Float64Array;
  h: Float64Array | null;
}

export const NO_ENTRY = -1;

export function emptyColumns({ heuristic, formulas }: TraceHeader): TraceColumns {
  return {
    steps: 0,
    entries: 0,
    bounds: [],
    kind: new Uint8Array(),
    taken: new Int32Array(),
    firstChild: new Int32Array(),
    slot: new Int32Array(),
    edge: new Int32Array(),
    g: new Float64Array(),
    h: heuristic === 'zero' || formulas ? null : new Float64Array(),
  };
}

export function makeRoom(columns: TraceColumns, steps: number, entries: number): void {
  columns.kind = withRoom(columns.kind, steps);
  columns.taken = withRoom(columns.taken, steps);
  columns.firstChild = withRoom(columns.firstChild, steps);
  columns.slot = withRoom(columns.slot, entries);
  columns.edge = withRoom(columns.edge, entries);
  columns.g = withRoom(columns.g, entries);
  columns.h &&= withRoom(columns.h, entries);
}
