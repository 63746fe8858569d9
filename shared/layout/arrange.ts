import type { Graph } from '../maps/graph';
import { withPositions } from '../maps/positions';
import { forceLayout } from './force';
import { treeLayout } from './tree';

export type LayoutId = 'force' | 'tree';

/** The graph drawn afresh. It becomes schematic, so that no cost changes. */
export function arranged(graph: Graph, layout: LayoutId, start: number | null): Graph {
  const { x, y } = layout === 'force' ? forceLayout(graph) : treeLayout(graph, start);
  return { ...withPositions(graph, 'schematic'), nodes: { name: graph.nodes.name, x, y } };
}
