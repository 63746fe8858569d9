import { greatCircle, nodeDistance, pathCost } from './distance';
import { nodeIds, type Graph } from './graph';

/** On a geographic map, the node nearest to a typed latitude and longitude, in either order. Null for any other text. */
export function nodeNearPoint(graph: Graph, text: string): number | null {
  const [, a, b] = (/^\s*(-?\d+\.\d+)[\s,;]+(-?\d+\.\d+)\s*$/.exec(text.normalize('NFKC')) ?? []).map(Number);
  if (graph.positions !== 'geographic' || a === undefined) return null;
  const { x, y } = graph.nodes;
  let [nearest, least]: [number | null, number] = [null, Infinity];
  for (const node of nodeIds(graph)) {
    const away = Math.min(greatCircle(x[node], y[node], b, a), greatCircle(x[node], y[node], a, b));
    if (away < least) [nearest, least] = [node, away];
  }
  return nearest;
}

/** A path's length on the ground, and its time if every edge of it has a speed. */
export function roadFacts(graph: Graph, edges: number[]): { metres: number; seconds: number | null } {
  const { from, to, speed } = graph.edges;
  const timed: Graph = { ...graph, objective: 'fastest' };
  return {
    metres: edges.reduce((sum, edge) => sum + nodeDistance(graph, from[edge], to[edge]), 0),
    seconds: edges.every((edge) => speed[edge] > 0) ? pathCost(timed, edges) : null,
  };
}
