import type { Grid } from './grid';

/** A rectangle of cells. */
export interface CellBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Three numbers a run of cells in one row: its first cell, its length, its palette index. No two overlap. */
export type Runs = Int32Array;

export function eachRun(runs: Runs, visit: (first: number, length: number, terrain: number) => void): void {
  for (let i = 0; i < runs.length; i += 3) visit(runs[i], runs[i + 1], runs[i + 2]);
}

/** Collects cells, left to right along each row, into runs. */
export class RunBuilder {
  private readonly numbers: number[] = [];

  constructor(private readonly width: number) {}

  add(cell: number, terrain: number): void {
    const { numbers } = this;
    const last = numbers.length - 3;
    const continues =
      last >= 0 && numbers[last] + numbers[last + 1] === cell && numbers[last + 2] === terrain;
    if (continues && cell % this.width > 0) numbers[last + 1]++;
    else numbers.push(cell, 1, terrain);
  }

  runs(): Runs {
    return Int32Array.from(this.numbers);
  }
}

/** Paints the runs, and returns those that paint it back. */
export function paintRuns({ cells, width }: Grid, runs: Runs): Runs {
  const before = new RunBuilder(width);
  eachRun(runs, (first, length, terrain) => {
    for (let cell = first; cell < first + length; cell++) before.add(cell, cells[cell]);
    cells.fill(terrain, first, first + length);
  });
  return before.runs();
}

/** The cells of a box, row by row; floor where it lies off the map. */
export function cellsIn({ cells, width, height }: Grid, box: CellBox): Uint16Array {
  const part = new Uint16Array(box.width * box.height);
  const [left, right] = [Math.max(0, box.x), Math.min(width, box.x + box.width)];
  for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height) && left < right; y++) {
    part.set(cells.subarray(y * width + left, y * width + right), (y - box.y) * box.width + left - box.x);
  }
  return part;
}
