import { addEdge, TWO_WAY, type Graph } from '../../maps/graph';

export interface Arc {
  to: number;
  cost: number;
}

/**
 * Adds each node's arcs in their order. An arc and its reverse at the same cost become one two-way edge.
 * With `allTwoWay`, so does an arc that has no reverse.
 */
export function addArcs(graph: Graph, lists: Arc[][], allTwoWay: boolean): void {
  const { edges } = graph;
  const size = graph.nodes.name.length;
  // The edges into each node from earlier ones, as linked lists with the latest first.
  const latest = new Int32Array(size).fill(-1);
  const before: number[] = [];
  // Those into the node at hand, by where they come from. Only parallel edges need the slower map.
  const waiting = new Int32Array(size).fill(-1);
  const parallel = new Map<string, number[]>();

  const takeReverse = (to: number, cost: number): number | undefined => {
    const edge = waiting[to];
    if (edge < 0 || edges.cost[edge] !== cost)
      return parallel.size > 0 ? parallel.get(`${to} ${cost}`)?.pop() : undefined;
    waiting[to] = -1;
    return edge;
  };

  lists.forEach((list, from) => {
    for (let edge = latest[from]; edge >= 0; edge = before[edge]) {
      const origin = edges.from[edge];
      const later = waiting[origin];
      waiting[origin] = edge;
      if (later < 0) continue;
      const key = `${origin} ${edges.cost[later]}`;
      if (!parallel.get(key)?.push(later)) parallel.set(key, [later]);
    }
    list.forEach(({ to, cost }, rank) => {
      const reverse = takeReverse(to, cost);
      if (reverse !== undefined) {
        edges.flags[reverse] |= TWO_WAY;
        edges.toRank[reverse] = rank;
        return;
      }
      // An edge that its far end does not list comes after those that it does.
      const toRank = lists[to]?.length ?? 0;
      const id = addEdge(graph, from, to, { cost, twoWay: allTwoWay || from === to, fromRank: rank, toRank });
      before.push(latest[to]);
      if (to > from) latest[to] = id;
    });
    for (let edge = latest[from]; edge >= 0; edge = before[edge]) waiting[edges.from[edge]] = -1;
    if (parallel.size > 0) parallel.clear();
  });
}
