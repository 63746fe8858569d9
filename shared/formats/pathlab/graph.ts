import { Problem } from '../../locales/problem';
import { adjacency } from '../../maps/adjacency';
import {
  addEdge,
  addNode,
  defaultEdge,
  edgeIds,
  emptyGraph,
  getEdge,
  nodeIds,
  type Graph,
} from '../../maps/graph';
import { placeName } from '../../maps/places';
import { changed } from './changed';
import type { SavedEdge, SavedGraph } from './schema';
import { INFINITY } from './version';

/** A deleted node has no name, so whatever still refers to it is left out. */
export function nodeNames({ nodes }: Graph, ids: number[]): string[] {
  return ids.flatMap((id) => nodes.name[id] ?? []);
}

export function saveGraph(graph: Graph): SavedGraph {
  const { x, y, name } = graph.nodes;
  const { positions, objective } = emptyGraph();
  const tables = graph.tables.map((table) => ({
    name: table.name,
    goals: table.goals.length > 0 ? nodeNames(graph, table.goals) : undefined,
    values: [...table.values]
      .filter(([id]) => typeof name[id] === 'string')
      .sort(([a], [b]) => a - b)
      .map(([id, h]): [string, number | typeof INFINITY] => [
        placeName(graph, id),
        h === Infinity ? INFINITY : h,
      ]),
  }));
  return {
    ...changed<Pick<Graph, 'positions' | 'objective'>>(graph, { positions, objective }),
    nodes: nodeIds(graph).map((id) => ({ name: placeName(graph, id), x: x[id], y: y[id] })),
    edges: saveEdges(graph),
    tables: tables.length > 0 ? tables : undefined,
  };
}

function saveEdges(graph: Graph): SavedEdge[] {
  const { fromRank, toRank } = savedRanks(graph);
  const defaults = defaultEdge(-1, -1, -1);
  return edgeIds(graph).map((id) => {
    const edge = { ...getEdge(graph, id)!, fromRank: fromRank[id], toRank: toRank[id] };
    const [from, to] = [placeName(graph, edge.from), placeName(graph, edge.to)];
    const fields = changed(edge, defaults);
    return { ...fields, from, to, cost: fields.cost ?? undefined };
  });
}

/**
 * Each edge's place in the list of a node whose neighbours are not in the order of the file, and
 * otherwise -1. Unlike the ranks in memory, these stay the same when an edge elsewhere is deleted.
 */
function savedRanks(graph: Graph): { fromRank: Int32Array; toRank: Int32Array } {
  const { first, edge } = adjacency(graph, 'touching');
  const fromRank = new Int32Array(graph.edges.length).fill(-1);
  const toRank = fromRank.slice();
  for (let node = 0; node < first.length - 1; node++) {
    const listed = edge.subarray(first[node], first[node + 1]);
    if (listed.every((id, rank) => rank === 0 || listed[rank - 1] < id)) continue;
    listed.forEach((id, rank) => ((graph.edges.from[id] === node ? fromRank : toRank)[id] = rank));
  }
  return { fromRank, toRank };
}

export function restoreGraph(saved: SavedGraph): {
  graph: Graph;
  nodeId(name: string, path: string): number;
} {
  const graph = emptyGraph(saved.positions);
  graph.objective = saved.objective ?? graph.objective;
  const ids = new Map<string, number>();
  for (const node of saved.nodes) {
    if (ids.has(node.name)) throw new Problem('pathlab.sameName', { name: node.name });
    ids.set(node.name, addNode(graph, node));
  }
  const nodeId = (name: string, path: string): number => {
    const id = ids.get(name);
    if (id === undefined) throw new Problem('pathlab.unknownNode', { name, path });
    return id;
  };

  saved.edges.forEach((edge, index) => {
    const { from, to, cost = 0, fromRank = 0, toRank = 0 } = edge;
    const path = `graph.edges[${index}]`;
    if (cost < 0) throw new Problem('pathlab.negativeCost', { from, to, cost });
    const rank = Math.max(fromRank, toRank);
    if (rank > saved.edges.length) throw new Problem('pathlab.invalid', { path, value: rank });
    const ends = { from: nodeId(from, path), to: nodeId(to, path) };
    addEdge(graph, ends.from, ends.to, { ...edge, ...ends });
  });

  graph.tables = (saved.tables ?? []).map(({ name, goals = [], values }, index) => {
    const path = `graph.tables[${index}]`;
    return {
      name,
      goals: goals.map((goal) => nodeId(goal, path)),
      values: new Map(values.map(([node, h]) => [nodeId(node, path), h === INFINITY ? Infinity : h])),
    };
  });
  return { graph, nodeId };
}
