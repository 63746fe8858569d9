import type { Graph } from '../../maps/graph';

/** How many parts a graph without holes falls into, whichever way its edges run. */
export function countParts({ nodes, edges }: Graph): number {
  const parent = Int32Array.from(nodes.name, (_, id) => id);
  const root = (id: number): number => {
    while (parent[id] !== id) id = parent[id] = parent[parent[id]];
    return id;
  };
  let parts = parent.length;
  for (let id = 0; id < edges.length; id++) {
    const [a, b] = [root(edges.from[id]), root(edges.to[id])];
    parent[a] = b;
    if (a !== b) parts--;
  }
  return parts;
}
