import type { Frame } from './document';
import { cellAt, cellPoint, type Grid } from './grid';

// A frame's origin is the outer corner of the bottom left cell where y points up, as in ROS, and of the
// top left cell where it points down. The grid turns about that corner.

/** In cells. 0.15 / 0.05 is just under 3, and a point typed on a border must not fall a cell short. */
const ROUNDING = 1e-9;

/** Anticlockwise as it is seen, which is the other way in numbers where y points down. */
function turn({ rotation, yAxis }: Frame): [cos: number, sin: number] {
  return [Math.cos(rotation), Math.sin(yAxis === 'up' ? rotation : -rotation)];
}

/** A row's number counted from the origin; it is its own inverse. */
function fromOrigin({ height }: Grid, { yAxis }: Frame, row: number): number {
  return yAxis === 'up' ? height - 1 - row : row;
}

/** The cell's centre, in the frame's unit. */
export function toWorld(grid: Grid, frame: Frame, cell: number): [x: number, y: number] {
  const [column, row] = cellPoint(grid, cell);
  const [cos, sin] = turn(frame);
  const u = (column + 0.5) * frame.cellSize;
  const v = (fromOrigin(grid, frame, row) + 0.5) * frame.cellSize;
  return [frame.origin[0] + u * cos - v * sin, frame.origin[1] + u * sin + v * cos];
}

/** The id of the cell that holds the point, or -1 off the map. A border belongs to the cell beyond it. */
export function cellAtWorld(grid: Grid, frame: Frame, x: number, y: number): number {
  const [cos, sin] = turn(frame);
  const [dx, dy] = [x - frame.origin[0], y - frame.origin[1]];
  const whole = (length: number): number => Math.floor(length / frame.cellSize + ROUNDING);
  return cellAt(grid, whole(dx * cos + dy * sin), fromOrigin(grid, frame, whole(dy * cos - dx * sin)));
}
