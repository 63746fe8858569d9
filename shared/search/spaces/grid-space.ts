import { DIRECTIONS, DX, DY, type Grid } from '../../maps/grid';
import type { Rules } from '../settings';
import type { GridMoves } from './grid-moves';
import { NO_EDGE, type Route, type Space } from './space';

export function directionOf(dx: number, dy: number): number {
  return DX.findIndex((x, direction) => x === dx && DY[direction] === dy);
}

/**
 * At 256 × the direction of arrival + the parent's legal moves: the moves that lead neither back to
 * the parent nor to a cell that the parent could enter itself.
 */
const FRESH = new Uint8Array(8 * 256).fill(255);
for (let via = 0; via < 8; via++) {
  for (let move = 0; move < 8; move++) {
    const [dx, dy] = [DX[via] + DX[move], DY[via] + DY[move]];
    const direct = directionOf(dx, dy);
    for (let legal = 0; legal < 256; legal++) {
      if ((!dx && !dy) || (direct >= 0 && legal & (1 << direct))) FRESH[via * 256 + legal] &= ~(1 << move);
    }
  }
}

/** Places are cell ids and edges are directions. Each byte of legal moves has its row of eight ready. */
export class GridSpace implements Space {
  readonly size: number;
  readonly slack = 1;
  readonly costSpread: number;
  readonly dearestStep: number;
  readonly target = new Int32Array(256 * 8);
  readonly cost = new Float64Array(256 * 8);
  readonly edge = new Int32Array(256 * 8);
  base = 0;
  begin = 0;
  private readonly ends = new Int32Array(256);
  private readonly offsets: Int32Array;
  private readonly legal: Uint8Array;
  private readonly uniform: boolean;
  private readonly freshOnly: boolean;

  /**
   * `freshOnly` is for a search that would turn down any way but the first or the cheapest. On even
   * terrain, what the parent could enter directly is then not worth offering again.
   */
  constructor(
    private readonly moves: GridMoves,
    order: Rules['neighbours'],
    private readonly backwards: boolean,
    freshOnly: boolean,
  ) {
    const { grid, costs, cheapest, dearest } = moves;
    this.size = grid.cells.length;
    this.legal = moves.legal;
    this.uniform = moves.uniform;
    this.freshOnly = freshOnly && this.uniform;
    this.dearestStep = costs[2 * dearest + (grid.moves === '4' ? 0 : 1)];
    this.costSpread = this.dearestStep / costs[2 * cheapest];
    this.offsets = Int32Array.from(DX, (dx, direction) => dx + DY[direction] * grid.width);

    const directions = grid.directions.map((name) => DIRECTIONS.indexOf(name));
    if (order === 'reversed') directions.reverse();
    if (order === 'name') directions.sort((a, b) => DY[a] - DY[b] || DX[a] - DX[b]);
    for (let legal = 0; legal < 256; legal++) {
      let i = legal * 8;
      for (const direction of directions) {
        if (!(legal & (1 << direction))) continue;
        this.target[i] = this.offsets[direction];
        this.cost[i] = costs[2 * cheapest + (direction >> 2)];
        this.edge[i++] = direction;
      }
      this.ends[legal] = i;
    }
  }

  open(place: number, via: number): number {
    let legal = this.legal[place];
    if (this.freshOnly && via !== NO_EDGE) legal &= FRESH[(via << 8) | this.legal[place - this.offsets[via]]];
    this.base = place;
    this.begin = legal << 3;
    if (!this.uniform) this.priceRow(place, this.ends[legal]);
    return this.ends[legal];
  }

  report(route: Route): Route & { cost: number } {
    return { ...route, cost: walkingCost(this.moves.grid, route.places) };
  }

  private priceRow(place: number, end: number): void {
    const { costs, grid } = this.moves;
    for (let i = this.begin; i < end; i++) {
      const entered = this.backwards ? place : place + this.target[i];
      this.cost[i] = costs[2 * grid.cells[entered] + (this.edge[i] >> 2)];
    }
  }
}

/** The cost of a walk from cell to neighbouring cell. */
export function walkingCost({ width, cells, palette, diagonal }: Grid, places: number[]): number {
  let straight = 0;
  let slanted = 0;
  for (let i = 1; i < places.length; i++) {
    const { cost } = palette[cells[places[i]]];
    const dx = (places[i] % width) - (places[i - 1] % width);
    if (dx !== 0 && places[i] - places[i - 1] !== dx) slanted += cost;
    else straight += cost;
  }
  return straight + slanted * diagonal;
}
