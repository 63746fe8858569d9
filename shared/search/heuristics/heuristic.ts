export interface Heuristic {
  /** True only where that is certain from how it is made. A user's table is not trusted. */
  readonly consistent: boolean;
  estimate(place: number): number;
}

export const ZERO: Heuristic = { consistent: true, estimate: () => 0 };

export function tableHeuristic(values: Map<number, number>, scale: number): Heuristic {
  return { consistent: false, estimate: (place) => scale && scale * (values.get(place) ?? 0) };
}

/** The estimate for whichever goal is nearest, from one heuristic for each. */
export function nearestOf(heuristics: Heuristic[]): Heuristic {
  if (heuristics.length === 1) return heuristics[0];
  return {
    consistent: heuristics.every(({ consistent }) => consistent),
    estimate(place) {
      let nearest = Infinity;
      for (let i = 0; i < heuristics.length; i++) nearest = Math.min(nearest, heuristics[i].estimate(place));
      return nearest;
    },
  };
}
