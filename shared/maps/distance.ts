import type { Graph } from './graph';

/** The Earth's mean radius in metres (IUGG). */
const EARTH_RADIUS = 6_371_008.8;
const RADIAN = Math.PI / 180;

/** The haversine distance in metres. */
export function greatCircle(lon1: number, lat1: number, lon2: number, lat2: number): number {
  const across =
    Math.cos(lat1 * RADIAN) * Math.cos(lat2 * RADIAN) * Math.sin(((lon2 - lon1) * RADIAN) / 2) ** 2;
  const along = Math.sin(((lat2 - lat1) * RADIAN) / 2) ** 2;
  return 2 * EARTH_RADIUS * Math.asin(Math.min(1, Math.sqrt(along + across)));
}

export function nodeDistance({ nodes: { x, y }, positions }: Graph, a: number, b: number): number {
  if (positions === 'geographic') return greatCircle(x[a], y[a], x[b], y[b]);
  return Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2);
}

export function edgeCost(graph: Graph, id: number): number {
  const { cost, from, to } = graph.edges;
  if (!Number.isNaN(cost[id])) return cost[id];
  return graph.positions === 'schematic' ? 1 : nodeDistance(graph, from[id], to[id]);
}

/** For an edge that has no speed of its own. */
export const USUAL_SPEED = 50;

/** What a search pays for an edge: its cost or, for the fastest way, its time. On a geographic map that is in seconds. */
export function travelCost(graph: Graph, id: number): number {
  const cost = edgeCost(graph, id);
  return graph.objective === 'shortest' ? cost : cost * pace(graph, id);
}

export function pathCost(graph: Graph, edges: number[]): number {
  return edges.reduce((sum, edge) => sum + travelCost(graph, edge), 0);
}

function pace({ edges, positions }: Graph, id: number): number {
  return (edges.congestion[id] * (positions === 'geographic' ? 3.6 : 1)) / (edges.speed[id] || USUAL_SPEED);
}

/** Multiplied by this, a bound on the cost of a path is a bound on what a search pays for it. */
export function lowestPace(graph: Graph): number {
  let lowest = Infinity;
  for (let id = 0; id < graph.edges.length && graph.objective === 'fastest'; id++)
    if (graph.edges.flags[id]) lowest = Math.min(lowest, pace(graph, id));
  return lowest === Infinity ? 1 : lowest;
}
