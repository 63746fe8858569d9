/** The edge of an entry that has no parent. */
export const NO_EDGE = -1;

/** A way through a space: `edges[i]` leads from `places[i]` to `places[i + 1]`. */
export interface Route {
  places: number[];
  edges: number[];
}

/**
 * What an algorithm sees of a map: places numbered from 0, and their successors.
 *
 * `open` copies nothing where it can help it. It points at a stretch of the three columns: for each
 * i from `begin` up to the index that it returns, `edge[i]` leads to `base + target[i]` at `cost[i]`.
 */
export interface Space {
  readonly size: number;
  /** A way is cheaper only if it still is when multiplied by this: 1 where sums are exact. */
  readonly slack: number;
  /** The dearest step, where that is few enough times the cheapest to suit a bucket queue; else Infinity. */
  readonly dearestStep: number;
  /** Roughly what a step costs. */
  readonly usualStep: number;
  readonly target: Int32Array;
  readonly cost: Float64Array;
  readonly edge: Int32Array;
  readonly base: number;
  readonly begin: number;
  /** `via` is the edge by which the search came to this place. */
  open(place: number, via: number): number;
  /** The route as the user sees it, and its cost free of any rounding that the search used. */
  report(route: Route): Route & { cost: number };
}
