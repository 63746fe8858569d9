import type { GridMoves } from '../spaces/grid-moves';
import type { Heuristic } from './heuristic';

export const PLANE_METRICS = ['manhattan', 'octile', 'chebyshev', 'euclidean'] as const;
export type PlaneMetric = (typeof PLANE_METRICS)[number];

/** All that it takes to work out h on a grid, so that a trace need not store it. */
export interface GridFormula {
  width: number;
  goals: number[];
  /** h is `perLong` × the longer side + `perShort` × the shorter; or `perLong` × the straight line. */
  perLong: number;
  perShort: number;
  straightLine: boolean;
  consistent: boolean;
}

/** The metric, priced at the map's cheapest terrain. */
export function gridFormula(
  moves: GridMoves,
  metric: PlaneMetric,
  goals: number[],
  anyAngle: boolean,
): GridFormula {
  const straight = moves.costs[2 * moves.cheapest];
  const diagonal = moves.costs[2 * moves.cheapest + 1];
  const fourMoves = moves.grid.moves === '4';
  const straightLine = metric === 'euclidean';
  const perLong =
    straightLine && !fourMoves && !anyAngle ? Math.min(straight, diagonal / Math.SQRT2) : straight;
  const perShort = metric === 'manhattan' ? straight : metric === 'octile' ? diagonal - straight : 0;
  const consistent = fourMoves || metric !== 'manhattan';
  return { width: moves.grid.width, goals, perLong, perShort, straightLine, consistent };
}

/** The distance to the nearest goal, as if there were no walls. */
export class GridDistance implements Heuristic {
  readonly consistent: boolean;
  private readonly width: number;
  private readonly perWidth: number;
  private readonly perLong: number;
  private readonly perShort: number;
  /** One goal, and no square root: the case worth making quick. */
  private readonly simple: boolean;
  private readonly goalX: number;
  private readonly goalY: number;

  constructor(readonly formula: GridFormula) {
    const { width, goals } = formula;
    this.consistent = formula.consistent;
    this.width = width;
    this.perWidth = 1 / width;
    this.perLong = formula.perLong;
    this.perShort = formula.perShort;
    this.simple = goals.length === 1 && !formula.straightLine;
    this.goalX = (goals[0] % width) | 0;
    this.goalY = (goals[0] / width) | 0;
  }

  estimate(place: number): number {
    if (!this.simple) return this.nearest(place);
    // A multiplication is several times quicker than a division; the half keeps it clear of rounding.
    const y = ((place + 0.5) * this.perWidth) | 0;
    // The two sides and the shorter of them, by sign bits: branches here could not be predicted.
    let a = (place - Math.imul(y, this.width) - this.goalX) | 0;
    let b = (y - this.goalY) | 0;
    a = ((a ^ (a >> 31)) - (a >> 31)) | 0;
    b = ((b ^ (b >> 31)) - (b >> 31)) | 0;
    const excess = (a - b) & ((a - b) >> 31);
    return this.perLong * ((a - excess) | 0) + this.perShort * ((b + excess) | 0);
  }

  private nearest(place: number): number {
    const { width, goals, straightLine } = this.formula;
    let h = Infinity;
    for (const goal of goals) {
      const a = Math.abs((place % width) - (goal % width));
      const b = Math.abs(((place / width) | 0) - ((goal / width) | 0));
      h = Math.min(
        h,
        straightLine
          ? this.perLong * Math.sqrt(a * a + b * b)
          : this.perLong * Math.max(a, b) + this.perShort * Math.min(a, b),
      );
    }
    return h;
  }
}
