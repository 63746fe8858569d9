import type { AnyMap } from '../maps/document';
import { DX, DY, type Grid } from '../maps/grid';
import { placeCount } from '../maps/places';
import type { GridMoves } from '../search/spaces/grid-moves';

/** In `next`, at a goal and wherever no goal can be reached. */
export const NO_MOVE = -1;

/** The way to the nearest goal from every place of a map. Plain data: five bytes a cell, twelve a node. */
export interface Field {
  /** By place; Infinity where no goal can be reached. Single precision on a grid, if that has the range. */
  costs: Float32Array | Float64Array;
  /**
   * By place, the first move: a direction on a grid, an edge on a graph. It is kept because the costs
   * cannot tell it, where an edge is free or a step is lost in the rounding of a long way.
   */
  next: Int8Array | Int32Array;
  /** The highest finite cost. */
  highest: number;
  ms: number;
  processor: 'cpu' | 'gpu';
}

/** Whether every cost on the grid, down to its last bit, is within the range of a Float32. */
export function suitsFloat32({ grid, costs, dearest, quantum }: GridMoves): boolean {
  return quantum > 2 ** -120 && costs[2 * dearest + 1] * grid.cells.length < 2 ** 120;
}

/** False for a field left over from before the map was resized. */
export function covers({ costs }: Field, map: AnyMap): boolean {
  return costs.length === placeCount(map);
}

export function neighbourOf({ width }: Grid, cell: number, direction: number): number {
  return cell + DY[direction] * width + DX[direction];
}
