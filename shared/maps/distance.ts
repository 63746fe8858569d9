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
