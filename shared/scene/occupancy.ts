import { toScreen, type Box, type Point, type Size, type View } from './view';

const CELL = 3;
/** Beyond the screen by this much, so that what pans into view has found its place already. */
export const LABEL_MARGIN = 150;
const NEAR = 1;
const CROSSED = 4;
const TAKEN = 255;

/** A coarse picture of the screen: what is taken by nodes and labels, and where lines run. */
export class Occupancy {
  private readonly cells: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly left: number;
  private readonly top: number;

  constructor(view: View) {
    // Tied to the world, not the screen, so that panning does not make labels jump.
    const origin = toScreen(view, { x: 0, y: 0 });
    this.left = (origin.x % CELL) - LABEL_MARGIN;
    this.top = (origin.y % CELL) - LABEL_MARGIN;
    this.columns = Math.ceil((view.width + 2 * LABEL_MARGIN) / CELL);
    this.rows = Math.ceil((view.height + 2 * LABEL_MARGIN) / CELL);
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  /** Labels may come within `aura` pixels of the box, but would rather not: they would seem to belong to it. */
  take(box: Box, aura = 0): void {
    const around = {
      x: box.x - aura,
      y: box.y - aura,
      width: box.width + 2 * aura,
      height: box.height + 2 * aura,
    };
    this.eachRow(around, (begin, end) => {
      for (let i = begin; i < end && aura > 0; i++) this.cells[i] ||= NEAR;
    });
    this.eachRow(box, (begin, end) => this.cells.fill(TAKEN, begin, end));
  }

  cross(a: Point, b: Point): void {
    const samples = Math.min(1500, Math.ceil(Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y)) / CELL));
    for (let i = 0; i <= samples; i++) {
      const column = Math.floor((a.x + ((b.x - a.x) * i) / samples - this.left) / CELL);
      const row = Math.floor((a.y + ((b.y - a.y) * i) / samples - this.top) / CELL);
      if (column >= 0 && column < this.columns) this.cells[row * this.columns + column] ||= CROSSED;
    }
  }

  /** How much line runs through the box; Infinity if any of it is taken. */
  clutter(box: Box): number {
    let sum = 0;
    this.eachRow(box, (begin, end) => {
      for (let i = begin; i < end && sum < Infinity; i++)
        sum += this.cells[i] === TAKEN ? Infinity : this.cells[i];
    });
    return sum;
  }

  private eachRow({ x, y, width, height }: Box, visit: (begin: number, end: number) => void): void {
    const first = Math.max(0, Math.round((x - this.left) / CELL));
    const last = Math.min(this.columns, Math.round((x + width - this.left) / CELL));
    const bottom = Math.min(this.rows, Math.round((y + height - this.top) / CELL));
    for (let row = Math.max(0, Math.round((y - this.top) / CELL)); row < bottom && first < last; row++) {
      visit(row * this.columns + first, row * this.columns + last);
    }
  }
}

/** For a picture that is seen whole, where a label must not run over the edge. */
export function beyondEdges({ width, height }: Size): Box[] {
  return [
    ...[-LABEL_MARGIN, width].map((x) => ({ x, y: 0, width: LABEL_MARGIN, height })),
    ...[-LABEL_MARGIN, height].map((y) => ({ x: 0, y, width, height: LABEL_MARGIN })),
  ];
}
