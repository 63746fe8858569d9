import { DX, DY } from '../maps/grid';
import { checkGoals, placeCount } from '../maps/places';
import type { Engine } from '../search/engine';
import { flood } from '../search/flood';
import type { Sliced } from '../search/frontier-search';
import { directionOf } from '../search/spaces/grid-space';
import { NO_EDGE } from '../search/spaces/space';
import { NO_MOVE, suitsFloat32, type Field } from './field';

const SLICE = 1 << 16;
const OPPOSITE = DX.map((dx, direction) => directionOf(-dx, -DY[direction]));

/** The cost and the first move to the nearest goal from every place, by one search backwards from the goals. */
export function* flowField(engine: Engine, goals: number[]): Sliced<Field> {
  const began = performance.now();
  const { map } = engine;
  const onGrid = map.kind === 'grid';
  const costOf = yield* flood(engine, checkGoals(map, goals), true);

  const size = placeCount(map);
  const costs =
    onGrid && suitsFloat32(engine.gridMoves(map)) ? new Float32Array(size) : new Float64Array(size);
  let highest = 0;
  for (let first = 0; first < size; first += SLICE) {
    highest = Math.max(highest, copyCosts(costOf, costs, first, Math.min(size, first + SLICE)));
    yield;
  }

  // The search's tree, walked against its edges, is the field. A place's last branch is its cheapest.
  const next = (onGrid ? new Int8Array(size) : new Int32Array(size)).fill(NO_MOVE);
  const { branches, branchCount } = engine.workspace.tree;
  for (let first = 0; first < branchCount; first += SLICE) {
    copyMoves(branches.subarray(3 * first, 3 * Math.min(branchCount, first + SLICE)), next, onGrid);
    yield;
  }
  return { costs, next, highest, ms: performance.now() - began, processor: 'cpu' };
}

/** Returns the highest finite one. */
function copyCosts(
  costOf: (place: number) => number,
  costs: Field['costs'],
  first: number,
  end: number,
): number {
  let highest = 0;
  for (let place = first; place < end; place++) {
    costs[place] = costOf(place);
    if (costs[place] > highest && costs[place] < Infinity) highest = costs[place];
  }
  return highest;
}

function copyMoves(branches: Int32Array, next: Field['next'], onGrid: boolean): void {
  for (let at = 0; at < branches.length; at += 3) {
    const edge = branches[at + 1];
    if (edge !== NO_EDGE) next[branches[at]] = onGrid ? OPPOSITE[edge] : edge;
  }
}
