import { DX, DY } from '../../maps/grid';
import type { ReachedPlaces } from '../pruning';
import type { GridMoves } from './grid-moves';
import { inLineOfSight } from './line-of-sight';
import { NO_EDGE, type Route, type Space } from './space';

/**
 * An even grid on which paths run straight between cell centres. An edge is its anchor: the cell from
 * which the last straight stretch sets out. A step's cost is what it adds to the length of the path.
 */
export class AnyAngleSpace implements Space {
  readonly size: number;
  readonly slack = 1;
  readonly dearestStep = Infinity;
  readonly usualStep: number;
  readonly target = new Int32Array(8);
  readonly cost = new Float64Array(8);
  readonly edge = new Int32Array(8);
  readonly base = 0;
  readonly begin = 0;
  private readonly width: number;
  private readonly price: number;

  /** `reached` only saves looking along lines that could not improve anything. */
  constructor(
    private readonly moves: GridMoves,
    private readonly reached: ReachedPlaces,
  ) {
    this.size = moves.legal.length;
    this.width = moves.grid.width;
    this.usualStep = this.price = moves.grid.palette[moves.cheapest].cost;
  }

  open(place: number, via: number): number {
    const { moves, reached } = this;
    const anchor = via === NO_EDGE ? place : via;
    const sinceAnchor = moves.round(this.length(anchor, place));
    const g = reached.costOf(place);
    let count = 0;
    for (let direction = 0; direction < 8; direction++) {
      const next = place + DX[direction] + DY[direction] * this.width;
      if (!(moves.legal[place] & (1 << direction)) || reached.isClosed(next)) continue;
      const straightOn = moves.round(this.length(anchor, next)) - sinceAnchor;
      if (g + straightOn >= reached.costOf(next)) continue;
      const inSight = inLineOfSight(moves, anchor, next);
      this.target[count] = next;
      this.cost[count] = inSight ? straightOn : moves.round(this.length(place, next));
      this.edge[count++] = inSight ? anchor : place;
    }
    return count;
  }

  report(route: Route): Route & { cost: number } {
    const places = corners(route);
    const cost = places.slice(1).reduce((sum, corner, i) => sum + this.length(places[i], corner), 0);
    return { places, edges: [], cost };
  }

  private length(a: number, b: number): number {
    const dx = (a % this.width) - (b % this.width);
    const dy = (a - b - dx) / this.width;
    return this.price * Math.sqrt(dx * dx + dy * dy);
  }
}

/** The two ends of a route, and the anchors between them. */
export function corners({ places: cells, edges: anchors }: Route): number[] {
  const places = [cells.at(-1)!];
  for (let i = anchors.length; i > 0; i = cells.lastIndexOf(anchors[i - 1], i)) places.push(anchors[i - 1]);
  return places.reverse();
}
