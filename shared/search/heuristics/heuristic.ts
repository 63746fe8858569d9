export interface Heuristic {
  /** True only where that is certain from how it is made. A user's table is not trusted. */
  readonly consistent: boolean;
  estimate(place: number): number;
}

export const ZERO: Heuristic = { consistent: true, estimate: () => 0 };

export function tableHeuristic(values: Map<number, number>, scale: number): Heuristic {
  return { consistent: false, estimate: (place) => scale && scale * (values.get(place) ?? 0) };
}
