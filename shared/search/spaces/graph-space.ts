import { adjacency } from '../../maps/adjacency';
import { pathCost, travelCost } from '../../maps/distance';
import type { Graph } from '../../maps/graph';
import { nameOrder } from '../frontiers/ties';
import type { Rules } from '../settings';
import type { Route, Space } from './space';

/** Two costs on a graph that differ by less than this share of themselves are the same cost. */
export const GRAPH_TOLERANCE = 1e-11;

/** Places are node ids and edges are edge ids. */
export class GraphSpace implements Space {
  readonly size: number;
  readonly slack = 1 + GRAPH_TOLERANCE;
  readonly dearestStep = Infinity;
  readonly usualStep: number;
  readonly target: Int32Array;
  readonly cost: Float64Array;
  readonly edge: Int32Array;
  readonly base = 0;
  begin = 0;
  private readonly first: Int32Array;

  constructor(
    private readonly graph: Graph,
    order: Rules['neighbours'],
    backwards: boolean,
  ) {
    const { first, edge, neighbour } = adjacency(graph, backwards ? 'entering' : 'leaving');
    this.size = first.length - 1;
    this.first = first;
    this.target = neighbour;
    this.edge = edge;
    if (order !== 'listed') this.reorder(order);
    this.cost = new Float64Array(edge.length);
    for (let arc = 0; arc < edge.length; arc++) this.cost[arc] = travelCost(graph, edge[arc]);
    this.usualStep = this.cost.reduce((sum, cost) => sum + cost, 0) / edge.length;
  }

  open(place: number): number {
    this.begin = this.first[place];
    return this.first[place + 1];
  }

  report(route: Route): Route & { cost: number } {
    return { ...route, cost: pathCost(this.graph, route.edges) };
  }

  private reorder(order: 'name' | 'reversed'): void {
    const { from, to } = this.graph.edges;
    const byName = nameOrder(this.graph);
    for (let node = 0; node < this.size; node++) {
      const row = this.edge.subarray(this.first[node], this.first[node + 1]);
      const across = (edge: number): number => from[edge] + to[edge] - node;
      if (order === 'reversed') row.reverse();
      else row.sort((a, b) => byName(across(a), across(b)));
      this.target.set(row.map(across), this.first[node]);
    }
  }
}
