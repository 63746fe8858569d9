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
  private readonly straightLine: boolean;
  private readonly goalX: number;
  private readonly goalY: number;
  /** The other goals, as x and y in turn. */
  private readonly others: number[];

  constructor(readonly formula: GridFormula) {
    const { width, goals } = formula;
    this.consistent = formula.consistent;
    this.width = width;
    this.perWidth = 1 / width;
    this.perLong = formula.perLong;
    this.perShort = formula.perShort;
    this.straightLine = formula.straightLine;
    this.goalX = (goals[0] % width) | 0;
    this.goalY = (goals[0] / width) | 0;
    this.others = [];
    for (let i = 1; i < goals.length; i++) this.others.push(goals[i] % width, (goals[i] / width) | 0);
  }

  estimate(place: number): number {
    // A multiplication is several times quicker than a division; the half keeps it clear of rounding.
    const y = ((place + 0.5) * this.perWidth) | 0;
    const x = place - y * this.width;
    const h = this.across(x - this.goalX, y - this.goalY);
    return this.others.length === 0 ? h : this.nearest(x, y, h);
  }

  private across(dx: number, dy: number): number {
    if (this.straightLine) return this.perLong * Math.sqrt(dx * dx + dy * dy);
    const a = Math.abs(dx);
    const b = Math.abs(dy);
    return this.perLong * Math.max(a, b) + this.perShort * Math.min(a, b);
  }

  private nearest(x: number, y: number, h: number): number {
    const { others } = this;
    for (let i = 0; i < others.length; i += 2) h = Math.min(h, this.across(x - others[i], y - others[i + 1]));
    return h;
  }
}
