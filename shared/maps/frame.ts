import { Problem } from '../locales/problem';
import type { CellBox } from './cell-runs';
import type { Frame, MapDocument } from './document';
import { nodeNearPoint } from './geography';
import { cellAt, cellPoint, type Grid } from './grid';
import { findPlace } from './places';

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

const NUMBER = String.raw`([-+]?(?:\d+\.?\d*|\.\d+))`;
const POINT = new RegExp(
  String.raw`^[([]?\s*${NUMBER}\s*(\p{L}*)[\s,]+${NUMBER}\s*(\p{L}*)\s*[)\]]?\s*(\p{L}*)$`,
  'u',
);

/** A place as `findPlace` reads it or a point: on a geographic map its degrees, and on a grid with a frame one that has its unit or a decimal point: `1.5,-2 m`. */
export function findEnd({ map, frame }: Pick<MapDocument, 'map' | 'frame'>, text: string): number {
  if (map.kind === 'graph')
    return (map.nodes.name.includes(text) ? null : nodeNearPoint(map, text)) ?? findPlace(map, text);
  const [, x, first, y, second, third] = POINT.exec(text.normalize('NFKC').replaceAll('−', '-').trim()) ?? [];
  const units = [first, second, third].filter(Boolean);
  const isPoint =
    x &&
    units.every((unit) => unit.toLowerCase() === frame?.unit) &&
    (units.length > 0 || (x + y).includes('.'));
  if (!frame || !isPoint) return findPlace(map, text);
  const cell = cellAtWorld(map, frame, Number(x), Number(y));
  if (cell < 0)
    throw new Problem('place.offWorld', {
      name: text,
      from: worldName(map, frame, map.cells.length - map.width),
      to: worldName(map, frame, map.width - 1),
    });
  return cell;
}

export function worldName(grid: Grid, frame: Frame, cell: number): string {
  const digits = Math.min(12, Math.max(0, 1 - Math.floor(Math.log10(frame.cellSize))));
  return `${toWorld(grid, frame, cell)
    .map((value) => Number(value.toFixed(digits)))
    .join(', ')} ${frame.unit}`;
}

/** In the frame's unit, whatever the terrain costs. */
export function worldLength(grid: Grid, frame: Frame, path: number[]): number {
  const points = path.map((cell) => cellPoint(grid, cell));
  return (
    frame.cellSize *
    points.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - points[i][0], y - points[i][1]), 0)
  );
}

/** The frame in which the cells of this box stay where they are in the world. */
export function croppedFrame(grid: Grid, frame: Frame, box: CellBox): Frame {
  const [cos, sin] = turn(frame);
  const u = box.x * frame.cellSize;
  const v = (frame.yAxis === 'up' ? grid.height - box.y - box.height : box.y) * frame.cellSize;
  return { ...frame, origin: [frame.origin[0] + u * cos - v * sin, frame.origin[1] + u * sin + v * cos] };
}
