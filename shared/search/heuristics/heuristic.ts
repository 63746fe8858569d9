export interface Heuristic {
  /** True only where that is certain from how it is made. A user's table is not trusted. */
  readonly consistent: boolean;
  estimate(place: number): number;
}

export const ZERO: Heuristic = { consistent: true, estimate: () => 0 };

export function tableHeuristic(values: Map<number, number>): Heuristic {
  return { consistent: false, estimate: (place) => values.get(place) ?? 0 };
}
