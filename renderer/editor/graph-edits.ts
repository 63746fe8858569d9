import { Problem } from '#shared/locales/problem';
import type { Query } from '#shared/maps/document';
import type { Edit } from '#shared/maps/edits';
import {
  defaultEdge,
  edgeIds,
  getEdge,
  getNode,
  type Graph,
  type GraphEdge,
  type GraphNode,
} from '#shared/maps/graph';
import { nthName } from '#shared/maps/names';
import { parseCost } from './typed-number';

// Each of these says what to do, as edits, and changes nothing.

export function freeName(graph: Graph): string {
  const taken = new Set(graph.nodes.name);
  for (let i = 0; ; i++) if (!taken.has(nthName(i))) return nthName(i);
}

export function nodeChange(graph: Graph, id: number, change: Partial<GraphNode>): Edit {
  return { type: 'node', id, node: { ...getNode(graph, id)!, ...change } };
}

export function edgeChange(graph: Graph, id: number, change: Partial<GraphEdge>): Edit {
  return { type: 'edge', id, edge: { ...getEdge(graph, id)!, ...change } };
}

export function renaming(graph: Graph, id: number, text: string): Edit[] {
  const name = text.trim();
  if (name === graph.nodes.name[id]) return [];
  if (name === '') throw new Problem('edit.emptyName');
  if (graph.nodes.name.includes(name)) throw new Problem('edit.nameTaken', { name });
  return [nodeChange(graph, id, { name })];
}

/** An empty cost goes back to being untyped. */
export function pricing(graph: Graph, edges: Iterable<number>, text: string): Edit[] {
  const cost = text.trim() === '' ? null : parseCost(text);
  return [...edges]
    .filter((id) => getEdge(graph, id)!.cost !== cost)
    .map((id) => edgeChange(graph, id, { cost }));
}

/** A new edge, last among the neighbours of both its ends. */
export function connection(graph: Graph, from: number, to: number, twoWay: boolean): Edit & { type: 'edge' } {
  const { edges } = graph;
  const id = edges.length;
  const rank = edgeIds(graph).reduce(
    (most, edge) => Math.max(most, edges.fromRank[edge], edges.toRank[edge]),
    id,
  );
  return {
    type: 'edge',
    id,
    edge: { ...defaultEdge(id, from, to), twoWay, fromRank: rank, toRank: rank },
  };
}

/** Deletes the nodes and edges, and every mention of them. */
export function deletion(
  graph: Graph,
  query: Query,
  nodes: ReadonlySet<number>,
  edges: ReadonlySet<number>,
): Edit[] {
  const { from, to } = graph.edges;
  const stays = (node: number): boolean => !nodes.has(node);
  const edits: Edit[] = edgeIds(graph)
    .filter((id) => edges.has(id) || nodes.has(from[id]) || nodes.has(to[id]))
    .map((id) => ({ type: 'edge', id, edge: null }));
  if (nodes.size === 0) return edits;

  const start = query.start !== null && stays(query.start) ? query.start : null;
  edits.push({ type: 'document', set: { query: { start, goals: query.goals.filter(stays) } } });
  if (graph.tables.length > 0) {
    const tables = graph.tables.map(({ name, goals, values }) => ({
      name,
      goals: goals.filter(stays),
      values: new Map([...values].filter(([node]) => stays(node))),
    }));
    edits.push({ type: 'graph', set: { tables } });
  }
  for (const id of nodes) edits.push({ type: 'node', id, node: null });
  return edits;
}
