import { travelCost, greatCircle } from '../../maps/distance';
import { CLOSED, type Graph } from '../../maps/graph';
import type { PlaneMetric } from './grid-distance';
import type { Heuristic } from './heuristic';

export type Metric = PlaneMetric | 'great-circle';
type Measure = (x1: number, y1: number, x2: number, y2: number) => number;

const MEASURES: Record<Metric, Measure> = {
  manhattan: (x1, y1, x2, y2) => Math.abs(x1 - x2) + Math.abs(y1 - y2),
  octile(x1, y1, x2, y2) {
    const [a, b] = [Math.abs(x1 - x2), Math.abs(y1 - y2)];
    return Math.max(a, b) + (Math.SQRT2 - 1) * Math.min(a, b);
  },
  chebyshev: (x1, y1, x2, y2) => Math.max(Math.abs(x1 - x2), Math.abs(y1 - y2)),
  euclidean: (x1, y1, x2, y2) => Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2)),
  'great-circle': greatCircle,
};

/** The lowest cost per distance of any edge. Scaled by it, a metric cannot overestimate. */
export function costPerDistance(graph: Graph, metric: Metric): number {
  const { length, flags, from, to } = graph.edges;
  const { x, y } = graph.nodes;
  const measure = MEASURES[metric];
  let lowest = Infinity;
  for (let edge = 0; edge < length; edge++) {
    if (!flags[edge] || flags[edge] & CLOSED) continue;
    const distance = measure(x[from[edge]], y[from[edge]], x[to[edge]], y[to[edge]]);
    if (distance > 0) lowest = Math.min(lowest, travelCost(graph, edge) / distance);
  }
  return lowest === Infinity ? 0 : lowest;
}

/** The scaled distance to the nearest goal. */
export class GraphDistance implements Heuristic {
  readonly consistent = true;
  private readonly measure: Measure;
  private readonly x: Float64Array;
  private readonly y: Float64Array;

  constructor(
    graph: Graph,
    metric: Metric,
    private readonly scale: number,
    private readonly goals: number[],
  ) {
    this.measure = MEASURES[metric];
    this.x = graph.nodes.x;
    this.y = graph.nodes.y;
  }

  estimate(place: number): number {
    const { x, y, goals } = this;
    let nearest = Infinity;
    for (let i = 0; i < goals.length; i++) {
      const distance = this.measure(x[place], y[place], x[goals[i]], y[goals[i]]);
      if (distance < nearest) nearest = distance;
    }
    return nearest * this.scale;
  }
}
