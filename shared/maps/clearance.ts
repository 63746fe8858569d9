import { Problem } from '../locales/problem';
import { eachRun, type CellBox, type Runs } from './cell-runs';
import type { Frame } from './document';
import { WALL, type Grid } from './grid';
import { MAX_RADIUS } from './limits';

/** A wall's nearest side is half a cell from its neighbour's centre, so a smaller agent fits anywhere. */
export function hasBody({ radius }: Grid): boolean {
  return radius > 0.5;
}

/** Every distance from a cell's centre to a wall that is below `most`, in order. */
export function clearances(most: number): number[] {
  const sides = [0, ...Array.from({ length: Math.ceil(most) }, (_, cells) => cells + 0.5)];
  const all = sides.flatMap((across) => sides.map((down) => Math.sqrt(across * across + down * down)));
  return [...new Set(all)].filter((distance) => distance > 0 && distance < most).sort((a, b) => a - b);
}

/** A grid as an agent with a radius meets it: a cell whose centre is nearer than that to any part of a wall is a wall. */
export class Clearance {
  readonly cells: Uint16Array;
  /** By the number of rows between a cell and a wall: how many columns to either side it blocks. */
  private readonly reach: Int32Array;

  constructor(private readonly grid: Grid) {
    this.cells = new Uint16Array(grid.cells.length);
    // Rounding must not block a gap that the agent just fits.
    const square = grid.radius ** 2 * (1 - 1e-9);
    this.reach = Int32Array.from({ length: Math.ceil(Math.sqrt(square) + 0.5) }, (_, rows) =>
      Math.ceil(Math.sqrt(square - Math.max(0, rows - 0.5) ** 2) - 0.5),
    );
    this.inflate({ x: 0, y: 0, width: grid.width, height: grid.height });
  }

  /** Follows an edit of these cells. Returns the box in which anything may have changed. */
  update(runs: Runs): CellBox {
    const { width } = this.grid;
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    eachRun(runs, (first, length) => {
      const [x, y] = [first % width, Math.floor(first / width)];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + length),
        Math.max(bottom, y + 1),
      ];
    });
    const box = this.grown(
      runs.length > 0
        ? { x: left, y: top, width: right - left, height: bottom - top }
        : { x: 0, y: 0, width: 0, height: 0 },
    );
    this.inflate(box);
    return box;
  }

  private grown(box: CellBox): CellBox {
    const by = this.reach.length;
    const [x, y] = [Math.max(0, box.x - by), Math.max(0, box.y - by)];
    return {
      x,
      y,
      width: Math.min(this.grid.width, box.x + box.width + by) - x,
      height: Math.min(this.grid.height, box.y + box.height + by) - y,
    };
  }

  /** Down and then up, keeping each column's distance to its last wall; along each row, left and then right. */
  private inflate(box: CellBox): void {
    const { cells, reach, grid } = this;
    const around = this.grown(box);
    const passable = Uint8Array.from(grid.palette, (terrain) => +terrain.passable);
    for (let row = box.y * grid.width + box.x, y = 0; y < box.height; y++, row += grid.width)
      cells.set(grid.cells.subarray(row, row + box.width), row);
    for (const down of [true, false]) {
      const rows = new Int32Array(around.width).fill(reach.length);
      for (let i = 0; i < around.height; i++) {
        const y = around.y + (down ? i : around.height - 1 - i);
        const first = y * grid.width + around.x;
        for (let x = 0; x < around.width; x++) rows[x] = passable[grid.cells[first + x]] ? rows[x] + 1 : 0;
        if (y < box.y || y >= box.y + box.height) continue;
        for (const step of [1, -1]) {
          for (
            let x = step > 0 ? 0 : around.width - 1, left = -1;
            x >= 0 && x < around.width;
            x += step, left--
          ) {
            if (rows[x] < reach.length && reach[rows[x]] > left) left = reach[rows[x]];
            if (left >= 0) cells[first + x] = WALL;
          }
        }
      }
    }
  }
}

/** A radius is given in the frame's unit where there is one. */
export function radiusInCells(radius: number, frame: Frame | null): number {
  const size = frame?.cellSize ?? 1;
  if (!(radius >= 0 && radius <= MAX_RADIUS * size))
    throw new Problem('edit.notBetween', { text: String(radius), min: 0, max: MAX_RADIUS * size });
  return Math.min(MAX_RADIUS, Number((radius / size).toPrecision(12)));
}
