import { DIRECTIONS, DX, DY, type Grid, type Moves } from '../../maps/grid';
import type { Rules } from '../settings';
import { movesAround, shifted, type GridMoves } from './grid-moves';
import { type Route, type Space } from './space';

export function directionOf(dx: number, dy: number): number {
  return DX.findIndex((x, direction) => x === dx && DY[direction] === dy);
}

/** Past this, buckets would be too wide for the cheapest steps, and their lists would grow long. */
const MOST_SPREAD = 16;

const FRESH: Partial<Record<Moves, Uint8Array>> = {};
const ALL = new Uint8Array(9 * 256).map((_, i) => i);

/**
 * At 256 × (the direction of arrival + 1) + a cell's legal moves: those of them that are not certain to
 * lead back to the parent, or to a cell that the parent could enter itself.
 */
function freshMoves(moves: Moves): Uint8Array {
  const fresh = ALL.slice().fill(0, 256);
  const legal = movesAround(moves);
  for (let via = 0; via < 8; via++) {
    for (let move = 0; move < 8; move++) {
      const [dx, dy] = [DX[via] + DX[move], DY[via] + DY[move]];
      const direct = directionOf(dx, dy);
      for (let around = 0; around < 512 && (dx || dy); around++) {
        const fromParent = legal[shifted(around, -DX[via], -DY[via])];
        if (!(fromParent & (1 << via)) || (direct >= 0 && fromParent & (1 << direct))) continue;
        fresh[256 * (via + 1) + legal[around]] |= legal[around] & (1 << move);
      }
    }
  }
  return fresh;
}

/** Places are cell ids and edges are directions. Each byte of legal moves has its row of eight ready. */
export class GridSpace implements Space {
  readonly size: number;
  readonly slack = 1;
  readonly dearestStep: number;
  readonly usualStep: number;
  readonly target = new Int32Array(256 * 8);
  readonly cost = new Float64Array(256 * 8);
  readonly edge = new Int32Array(256 * 8);
  base = 0;
  begin = 0;
  private readonly ends = new Int32Array(256);
  private readonly legal: Uint8Array;
  private readonly uniform: boolean;
  private readonly offered: Uint8Array;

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
    this.offered = freshOnly && this.uniform ? (FRESH[grid.moves] ??= freshMoves(grid.moves)) : ALL;
    this.usualStep = Math.sqrt(costs[2 * cheapest] * costs[2 * dearest]);
    const dearestStep = costs[2 * dearest + (grid.moves === '4' ? 0 : 1)];
    this.dearestStep = dearestStep <= MOST_SPREAD * costs[2 * cheapest] ? dearestStep : Infinity;

    const directions = grid.directions.map((name) => DIRECTIONS.indexOf(name));
    if (order === 'reversed') directions.reverse();
    if (order === 'name') directions.sort((a, b) => DY[a] - DY[b] || DX[a] - DX[b]);
    for (let legal = 0; legal < 256; legal++) {
      let i = legal * 8;
      for (const direction of directions) {
        if (!(legal & (1 << direction))) continue;
        this.target[i] = DX[direction] + DY[direction] * grid.width;
        this.cost[i] = costs[2 * cheapest + (direction >> 2)];
        this.edge[i++] = direction;
      }
      this.ends[legal] = i;
    }
  }

  open(place: number, via: number): number {
    const offered = this.offered[((via + 1) << 8) | this.legal[place]];
    const end = this.ends[offered];
    this.base = place;
    this.begin = offered << 3;
    if (!this.uniform) this.priceRow(place, end);
    return end;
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
