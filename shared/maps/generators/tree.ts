import { treeLayout } from '../../layout/tree';
import { addEdge, addNode, emptyGraph, type Graph } from '../graph';
import { checkGraphSize } from '../limits';
import { nthName } from '../names';
import type { Random } from './random';

/** Named level by level, with one to three children a node, and one-way edges that cost 1 to 9. */
export function randomTree(size: number, random: Random): Graph {
  checkGraphSize(size, 0);
  const graph = emptyGraph();
  for (let node = 0; node < size; node++) addNode(graph, { name: nthName(node), x: 0, y: 0 });
  for (let parent = 0, child = 1; child < size; parent++) {
    for (let left = parent === 0 ? 2 : 1 + random.below(3); left > 0 && child < size; left--) {
      addEdge(graph, parent, child++, { cost: 1 + random.below(9), twoWay: false });
    }
  }
  Object.assign(graph.nodes, treeLayout(graph, 0));
  return graph;
}
