import { newDocument, type MapDocument } from '../document';
import { addEdge, addNode, emptyGraph, type Graph } from '../graph';

/**
 * A schematic graph from nodes with their places and perhaps their h, and edges such as `S-A 2, A>G 1.5`,
 * where `>` is one-way. It runs from S to G.
 */
export function drawnGraph(
  nodes: Record<string, [x: number, y: number, h?: number]>,
  edges: string,
): MapDocument<Graph> {
  const graph = emptyGraph();
  for (const [name, [x, y]] of Object.entries(nodes)) addNode(graph, { name, x, y });
  const id = (name: string): number => graph.nodes.name.indexOf(name);
  for (const [, from, way, to, cost] of edges.matchAll(/(\w+)([->])(\w+) ([\d.]+)/g)) {
    addEdge(graph, id(from), id(to), { cost: Number(cost), twoWay: way === '-' });
  }
  const values = new Map(
    Object.values(nodes).flatMap(([, , h], node) => (h === undefined ? [] : [[node, h] as const])),
  );
  if (values.size > 0) graph.tables = [{ name: 'h', goals: [id('G')], values }];
  return newDocument('', graph, { start: id('S'), goals: [id('G')] });
}
