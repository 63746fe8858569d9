import { RunBuilder } from '../maps/cell-runs';
import { hasBody } from '../maps/clearance';
import type { Edit } from '../maps/edits';
import { cellPoint, FLOOR, type Grid } from '../maps/grid';
import type { Sensor } from './sensor';

/** Enough to see all eight neighbours, and for a body every wall that could keep it out of one. */
export function leastRange(grid: Grid): number {
  return hasBody(grid) ? grid.radius + 1.5 * Math.SQRT2 : 1.5;
}

/** Sees every cell whose centre is in range, through walls too. The rest is taken for floor. */
export class GridSensor implements Sensor {
  readonly belief: Grid;
  private readonly sensed: Uint8Array;
  /** Where it last looked, if the map has not changed since. */
  private last: number | null = null;
  private behind = false;

  constructor(
    private readonly truth: Grid,
    private readonly range: number,
  ) {
    this.belief = { ...truth, cells: new Uint16Array(truth.cells.length) };
    this.sensed = new Uint8Array(truth.cells.length);
  }

  tell(edit: Edit): Edit[] {
    this.last = null;
    this.behind = true;
    if (edit.type !== 'grid') return [];
    const { cells, palette } = this.belief;
    const terrains = this.truth.palette.length;
    if (terrains >= palette.length) return [edit];
    // It may remember a terrain that has since been painted over and removed.
    return [...this.repaint((cell) => (cells[cell] < terrains ? cells[cell] : FLOOR)), edit];
  }

  /** Reads only the part of each row that was out of range from where it last looked. */
  sense(position: number, fresh: number[]): Edit[] {
    const { truth, belief, sensed, last } = this;
    const { width, height } = truth;
    const range = Math.max(this.range, leastRange(truth));
    const span = (centre: number | null, row: number): [left: number, end: number] => {
      const [x, y] = cellPoint(truth, centre ?? 0);
      if (centre === null || Math.abs(row - y) > range) return [width, width];
      const reach = Math.floor(Math.sqrt(range ** 2 - (row - y) ** 2));
      return [Math.max(0, x - reach), Math.min(width, x + reach + 1)];
    };
    const runs = new RunBuilder(width);
    const read = (first: number, end: number): void => {
      for (let cell = first; cell < end; cell++) {
        if (!sensed[cell]) fresh.push(cell);
        sensed[cell] = 1;
        if (belief.cells[cell] !== truth.cells[cell]) runs.add(cell, truth.cells[cell]);
      }
    };
    const [, y] = cellPoint(truth, position);
    for (let row = Math.max(0, Math.ceil(y - range)); row < height && row <= y + range; row++) {
      const [[left, end], [seenLeft, seenEnd]] = [span(position, row), span(last, row)];
      read(row * width + left, row * width + Math.min(end, seenLeft));
      read(row * width + Math.max(left, seenEnd), row * width + end);
    }
    this.last = position;
    return painting(runs);
  }

  catchUp(): Edit[] {
    if (!this.behind) return [];
    this.behind = false;
    return this.repaint((cell) => (this.sensed[cell] ? this.truth.cells[cell] : FLOOR));
  }

  private repaint(terrainAt: (cell: number) => number): Edit[] {
    const { cells, width } = this.belief;
    const runs = new RunBuilder(width);
    for (let cell = 0; cell < cells.length; cell++)
      if (terrainAt(cell) !== cells[cell]) runs.add(cell, terrainAt(cell));
    return painting(runs);
  }
}

function painting(builder: RunBuilder): Edit[] {
  const runs = builder.runs();
  return runs.length > 0 ? [{ type: 'cells', runs }] : [];
}
