import { GraphGeometry } from '../scene/graph-geometry';
import { edgeCost } from './distance';
import type { Graph } from './graph';

/**
 * The same drawing as a schematic or as a map to scale. Costs that followed an edge's length are written
 * down where the lengths are about to lose their meaning.
 */
export function withPositions(graph: Graph, positions: 'schematic' | 'planar'): Graph {
  const { x, y } = new GraphGeometry(graph);
  const cost =
    graph.positions === 'schematic'
      ? graph.edges.cost
      : graph.edges.cost.map((_, edge) => edgeCost(graph, edge));
  return { ...graph, positions, nodes: { ...graph.nodes, x, y }, edges: { ...graph.edges, cost } };
}
