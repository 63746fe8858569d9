import { hierarchy, tree } from 'd3-hierarchy';
import { adjacency } from '../maps/adjacency';
import { nodeIds, type Graph } from '../maps/graph';

const ACROSS = 80;
const DOWN = 100;

/** Levels by the number of edges from the root. What the root does not touch becomes further trees beside it. */
export function treeLayout(graph: Graph, root: number | null): { x: Float64Array; y: Float64Array } {
  const size = graph.nodes.name.length;
  const placed = new Uint8Array(size);
  const children = new Map<number, number[]>([[-1, []]]);
  const byArcs = [adjacency(graph, 'leaving'), adjacency(graph, 'touching')];
  for (const top of root === null ? nodeIds(graph) : [root, ...nodeIds(graph)]) {
    if (placed[top]) continue;
    placed[top] = 1;
    children.get(-1)!.push(top);
    const reached = [top];
    // Edges are followed forwards as far as that goes, and only then backwards.
    for (const { first, neighbour } of byArcs) {
      for (const node of reached) {
        for (const next of neighbour.subarray(first[node], first[node + 1])) {
          if (placed[next]) continue;
          placed[next] = 1;
          reached.push(next);
          if (!children.get(node)?.push(next)) children.set(node, [next]);
        }
      }
    }
  }
  const [x, y] = [new Float64Array(size), new Float64Array(size)];
  const arrange = tree<number>()
    .nodeSize([ACROSS, DOWN])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25));
  arrange(hierarchy(-1, (node) => children.get(node))).each((point) => {
    if (point.data >= 0) [x[point.data], y[point.data]] = [point.x, point.y];
  });
  return { x, y };
}
