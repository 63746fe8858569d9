import { adjacency } from '../maps/adjacency';
import { nodeIds, type Graph } from '../maps/graph';

/** A connected part of a graph, whatever the directions of its edges, with its nodes numbered from 0. */
export interface Component {
  /** The graph's id for each of its nodes, breadth first. */
  ids: Int32Array;
  /** Node n's neighbours are `neighbour[first[n]]` up to `first[n + 1]`, with no loops and no repeats. */
  first: Int32Array;
  neighbour: Int32Array;
}

/** All of them are views of the same three arrays, so a million small ones cost no more than one large. */
export function components(graph: Graph): Component[] {
  const touching = adjacency(graph, 'touching');
  const size = graph.nodes.name.length;
  const local = new Int32Array(size).fill(-1);
  const lastSeenFrom = new Int32Array(size).fill(-1);
  const ids = new Int32Array(size);
  const first = new Int32Array(size + 1);
  const neighbour = new Int32Array(touching.neighbour.length);
  const found: Component[] = [];
  let [reached, arcs] = [0, 0];
  for (const root of nodeIds(graph)) {
    if (local[root] >= 0) continue;
    const start = reached;
    local[root] = 0;
    ids[reached++] = root;
    for (let at = start; at < reached; at++) {
      const id = ids[at];
      for (let arc = touching.first[id]; arc < touching.first[id + 1]; arc++) {
        const other = touching.neighbour[arc];
        if (other === id || lastSeenFrom[other] === id) continue;
        lastSeenFrom[other] = id;
        if (local[other] < 0) {
          local[other] = reached - start;
          ids[reached++] = other;
        }
        neighbour[arcs++] = local[other];
      }
      first[at + 1] = arcs;
    }
    found.push({ ids: ids.subarray(start, reached), first: first.subarray(start, reached + 1), neighbour });
  }
  return found;
}

export type Link = [a: number, b: number];

/** With `most`, an even sample of about so many. */
export function links({ ids, first, neighbour }: Component, most = Infinity): Link[] {
  const step = Math.max(1, Math.floor((first[ids.length] - first[0]) / 2 / most));
  const found: Link[] = [];
  for (let a = 0, count = 0; a < ids.length; a++) {
    for (let arc = first[a]; arc < first[a + 1]; arc++)
      if (a < neighbour[arc] && count++ % step === 0) found.push([a, neighbour[arc]]);
  }
  return found;
}

/** The number of edges from `source` to each node. */
export function hops({ ids, first, neighbour }: Component, source: number): Int32Array {
  const distance = new Int32Array(ids.length).fill(-1);
  const queue = new Int32Array(ids.length);
  distance[source] = 0;
  queue[0] = source;
  for (let at = 0, end = 1; at < end; at++) {
    const node = queue[at];
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      const other = neighbour[arc];
      if (distance[other] >= 0) continue;
      distance[other] = distance[node] + 1;
      queue[end++] = other;
    }
  }
  return distance;
}
