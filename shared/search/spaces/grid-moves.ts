import { eachRun, type CellBox, type Runs } from '../../maps/cell-runs';
import { Clearance, hasBody } from '../../maps/clearance';
import type { Column } from '../../maps/columns';
import { countTerrain, DX, DY, type Grid } from '../../maps/grid';

const MOVES_AROUND: Partial<Record<Grid['moves'], Uint8Array>> = {};
const UNCHANGED = new Uint16Array(512).map((_, around) => around);

/** From the nine cells around a cell, as three columns of three bits, to its legal moves. */
export function movesAround(moves: Grid['moves']): Uint8Array {
  return (MOVES_AROUND[moves] ??= new Uint8Array(512).map((_, around) => movesFor(around, moves)));
}

/** The nine cells as seen from one of them. Right only for moves that stay within the nine. */
export function shifted(around: number, x: number, y: number): number {
  const shift = 3 * x + y;
  return (shift < 0 ? around << -shift : around >> shift) & 511;
}

/**
 * For each cell, a byte of the directions in which it can be left; and what those moves cost.
 *
 * Costs are rounded to a multiple of 2^-24 of the cheapest terrain's power of two. Their sums are then
 * exact in a Float64, so that rounding noise never passes for a cheaper way.
 */
export class GridMoves {
  readonly legal: Uint8Array;
  /** The cost of entering each palette entry: straight at 2i, diagonally at 2i + 1. */
  readonly costs: Float64Array;
  /** The cheapest and dearest passable terrain that is on the map. */
  cheapest = 0;
  dearest = 0;
  quantum = 0;
  private readonly counts: Int32Array;
  /** By palette index. */
  readonly passable: Uint8Array;
  /** The grid’s cells as its agent meets them. */
  readonly cells: Uint16Array;
  private readonly clearance: Clearance | null;

  constructor(readonly grid: Grid) {
    this.clearance = hasBody(grid) ? new Clearance(grid) : null;
    this.cells = (this.clearance ?? grid).cells;
    this.legal = new Uint8Array(grid.cells.length);
    this.costs = new Float64Array(grid.palette.length * 2);
    this.counts = countTerrain(grid);
    this.passable = Uint8Array.from(grid.palette, (terrain) => Number(terrain.passable));
    for (let y = 0; y < grid.height; y++)
      this.scanRow(y, 0, grid.width - 1, this.legal, movesAround(grid.moves));
    this.price();
  }

  get uniform(): boolean {
    return this.grid.palette[this.cheapest].cost === this.grid.palette[this.dearest].cost;
  }

  round(cost: number): number {
    return Math.round(cost / this.quantum) * this.quantum;
  }

  /** Follows an edit of the grid, given what the cells held before it. */
  update(before: Runs): void {
    const { width, cells } = this.grid;
    eachRun(before, (first, length, terrain) => {
      this.counts[terrain] -= length;
      for (let cell = first; cell < first + length; cell++) this.counts[cells[cell]]++;
      if (!this.clearance)
        this.scanAround({ x: first % width, y: Math.floor(first / width), width: length, height: 1 });
    });
    if (this.clearance) this.scanAround(this.clearance.update(before));
    this.price();
  }

  private scanAround({ x, y, width, height }: CellBox): void {
    const { grid } = this;
    for (let row = Math.max(0, y - 1); row <= Math.min(grid.height - 1, y + height); row++) {
      this.scanRow(
        row,
        Math.max(0, x - 1),
        Math.min(grid.width - 1, x + width),
        this.legal,
        movesAround(grid.moves),
      );
    }
  }

  /** The nine cells around each cell. */
  surroundings(): Uint16Array {
    const around = new Uint16Array(this.legal.length);
    for (let y = 0; y < this.grid.height; y++) this.scanRow(y, 0, this.grid.width - 1, around, UNCHANGED);
    return around;
  }

  /** Slides a three by three window along the row, so that each cell is read three times, not nine. */
  private scanRow(y: number, left: number, right: number, into: Column, meaning: Column): void {
    const { width, height } = this.grid;
    const { cells, passable } = this;
    const row = y * width;
    let around = 0;
    for (let x = left - 1; x <= right + 1; x++) {
      around >>= 3;
      if (x >= 0 && x < width) {
        if (y > 0) around |= passable[cells[row - width + x]] << 6;
        around |= passable[cells[row + x]] << 7;
        if (y < height - 1) around |= passable[cells[row + width + x]] << 8;
      }
      if (x > left) into[row + x - 1] = meaning[around];
    }
  }

  private price(): void {
    const { palette, diagonal } = this.grid;
    const used = [...palette.keys()].filter((i) => palette[i].passable && this.counts[i] > 0);
    used.sort((a, b) => palette[a].cost - palette[b].cost);
    this.cheapest = used[0] ?? 0;
    this.dearest = used.at(-1) ?? 0;
    this.quantum = 2 ** (Math.floor(Math.log2(palette[this.cheapest].cost)) - 24);
    palette.forEach(({ cost }, i) => {
      this.costs[2 * i] = this.round(cost);
      this.costs[2 * i + 1] = this.round(cost * diagonal);
    });
  }
}

function movesFor(around: number, moves: Grid['moves']): number {
  const free = (dx: number, dy: number): number => (around >> (3 * (dx + 1) + dy + 1)) & 1;
  const sidesNeeded = moves === '8' ? 2 : 1;
  let legal = 0;
  for (let direction = 0; direction < (moves === '4' ? 4 : 8); direction++) {
    const [dx, dy] = [DX[direction], DY[direction]];
    if (free(0, 0) && free(dx, dy) && free(dx, 0) + free(0, dy) >= sidesNeeded) legal |= 1 << direction;
  }
  return legal;
}
