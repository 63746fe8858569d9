import { travelCost } from '../../../maps/distance';
import type { Graph } from '../../../maps/graph';

/** Sums of up to 2^35 quanta are exact, and differ by more than a graph search's tolerance. */
const BITS = 35;
/** As a multiple of the usual cost. Without it, one "never go here" edge would round all others to nothing. */
const DEAREST = 2 ** 16;

/** What a search pays for each edge id; 0 for a hole. */
export function travelCosts(graph: Graph): Float64Array {
  const costs = new Float64Array(graph.edges.length);
  for (let edge = 0; edge < costs.length; edge++)
    if (graph.edges.flags[edge]) costs[edge] = travelCost(graph, edge);
  return costs;
}

/**
 * The graph with its costs rounded down to multiples of a power of two. Distances on it carry no rounding
 * noise, which a bound would inherit at the scale of the whole map however short the query.
 */
export function exactGraph(graph: Graph): Graph {
  const cost = travelCosts(graph);
  const stride = Math.ceil(cost.length / 1024);
  const sample = cost.filter((each, edge) => edge % stride === 0 && each > 0).sort();
  const ceiling = DEAREST * (sample[sample.length >> 1] ?? 1);
  const total = cost.reduce((sum, each) => sum + Math.min(each, ceiling), 0);
  const quantum = 2 ** (Math.ceil(Math.log2(total)) - BITS);
  for (let edge = 0; edge < cost.length; edge++)
    cost[edge] = Math.floor(Math.min(cost[edge], ceiling) / quantum) * quantum || 0;
  return { ...graph, objective: 'shortest', edges: { ...graph.edges, cost } };
}
