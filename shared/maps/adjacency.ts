import { CLOSED, TWO_WAY, type Graph } from './graph';

/** Compressed rows: node n's arcs are `first[n]` up to `first[n + 1]`, in its neighbour order. */
export interface Adjacency {
  first: Int32Array;
  edge: Int32Array;
  neighbour: Int32Array;
}

/** `leaving` and `entering` hold the arcs that can be travelled; `touching` holds every edge at both ends. */
export function adjacency(graph: Graph, arcs: 'leaving' | 'entering' | 'touching'): Adjacency {
  const { length, flags, from, to, fromRank, toRank } = graph.edges;
  const size = graph.nodes.name.length;
  const eachArc = (visit: (node: number, id: number) => void): void => {
    for (let id = 0; id < length; id++) {
      if (!flags[id] || (flags[id] & CLOSED && arcs !== 'touching')) continue;
      visit(arcs === 'entering' ? to[id] : from[id], id);
      if (from[id] === to[id]) continue;
      if (flags[id] & TWO_WAY || arcs === 'touching') visit(arcs === 'entering' ? from[id] : to[id], id);
    }
  };

  const first = new Int32Array(size + 1);
  eachArc((node) => first[node + 1]++);
  for (let node = 0; node < size; node++) first[node + 1] += first[node];
  const edge = new Int32Array(first[size]);
  const next = first.slice();
  eachArc((node, id) => (edge[next[node]++] = id));

  const neighbour = new Int32Array(edge.length);
  const rank = (node: number, id: number): number => (from[id] === node ? fromRank[id] : toRank[id]);
  for (let node = 0; node < size; node++) {
    const end = first[node + 1];
    for (let arc = first[node] + 1; arc < end; arc++) {
      if (rank(node, edge[arc - 1]) <= rank(node, edge[arc])) continue;
      edge.subarray(first[node], end).sort((a, b) => rank(node, a) - rank(node, b) || a - b);
      break;
    }
    for (let arc = first[node]; arc < end; arc++) neighbour[arc] = from[edge[arc]] + to[edge[arc]] - node;
  }
  return { first, edge, neighbour };
}
