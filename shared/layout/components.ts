import { adjacency } from '../maps/adjacency';
import { nodeIds, type Graph } from '../maps/graph';

/** A connected part of a graph, whatever the directions of its edges, with its nodes numbered from 0. */
export interface Component {
  /** The graph's id for each of its nodes. */
  ids: number[];
  /** With no loops and no repeats. */
  neighbours: number[][];
}

export function components(graph: Graph): Component[] {
  const { first, neighbour } = adjacency(graph, 'touching');
  const local = new Int32Array(graph.nodes.name.length).fill(-1);
  const found: Component[] = [];
  for (const root of nodeIds(graph)) {
    if (local[root] >= 0) continue;
    local[root] = 0;
    const ids = [root];
    const neighbours: number[][] = [];
    for (const id of ids) {
      const near = new Set<number>();
      for (let arc = first[id]; arc < first[id + 1]; arc++) {
        const other = neighbour[arc];
        if (local[other] < 0) local[other] = ids.push(other) - 1;
        if (other !== id) near.add(local[other]);
      }
      neighbours.push([...near]);
    }
    found.push({ ids, neighbours });
  }
  return found;
}

export type Link = [a: number, b: number];

export function links({ neighbours }: Component): Link[] {
  return neighbours.flatMap((near, a) => near.filter((b) => a < b).map((b): Link => [a, b]));
}

/** The number of edges from `source` to each node. */
export function hops({ neighbours }: Component, source: number): Int32Array {
  const distance = new Int32Array(neighbours.length).fill(-1);
  distance[source] = 0;
  const queue = [source];
  for (const node of queue) {
    for (const other of neighbours[node]) {
      if (distance[other] >= 0) continue;
      distance[other] = distance[node] + 1;
      queue.push(other);
    }
  }
  return distance;
}
