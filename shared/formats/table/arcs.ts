import { addEdge, type Graph } from '../../maps/graph';
import type { Choices, Option } from '../choices';

/** A table's entries in its own order, before those that are one edge's two directions are joined. */
export interface Arcs {
  from: number[];
  to: number[];
  /** NaN where none is given. */
  cost: number[];
}

export interface Pairing {
  /** For each arc, the one that goes back at the same cost, or -1. */
  twin: Int32Array;
  /** Two arcs that go opposite ways at different costs. */
  conflict: [number, number] | null;
}

export function pairArcs({ from, to, cost }: Arcs, nodeCount: number): Pairing {
  // Arcs are chained by their lower end, so only the few at one node are ever sorted together.
  const head = new Int32Array(nodeCount).fill(-1);
  const next = new Int32Array(from.length);
  for (let arc = from.length - 1; arc >= 0; arc--) {
    if (from[arc] === to[arc]) continue;
    const lower = Math.min(from[arc], to[arc]);
    next[arc] = head[lower];
    head[lower] = arc;
  }
  const pairing: Pairing = { twin: new Int32Array(from.length).fill(-1), conflict: null };
  const ends = (arc: number): number => from[arc] + to[arc];
  const price = (arc: number): number => (Number.isNaN(cost[arc]) ? -1 : cost[arc]);
  const compare = (a: number, b: number): number => ends(a) - ends(b) || price(a) - price(b);
  for (let node = 0; node < nodeCount; node++) {
    const out: number[] = [];
    const back: number[] = [];
    for (let arc = head[node]; arc >= 0; arc = next[arc]) (from[arc] === node ? out : back).push(arc);
    if (out.length === 0 || back.length === 0) continue;
    out.sort(compare);
    back.sort(compare);
    for (let i = 0, j = 0; i < out.length && j < back.length;) {
      const order = compare(out[i], back[j]);
      if (order === 0) [pairing.twin[out[i]], pairing.twin[back[j]]] = [back[j], out[i]];
      if (order <= 0) i++;
      if (order >= 0) j++;
    }
    if (pairing.conflict) continue;
    const unpaired = new Map(out.filter((arc) => pairing.twin[arc] < 0).map((arc) => [to[arc], arc]));
    const other = back.find((arc) => pairing.twin[arc] < 0 && unpaired.has(from[arc]));
    if (other !== undefined) pairing.conflict = [unpaired.get(from[other])!, other];
  }
  return pairing;
}

export type Direction = 'two-way' | 'one-way' | 'column';

/** `column` is the heading of a column that gives each edge's direction. */
export function askDirection(choices: Choices, guess: Direction, column?: string): Direction {
  const options: (Option & { value: Direction })[] = [
    { value: 'two-way', label: { key: 'option.twoWay' } },
    { value: 'one-way', label: { key: 'option.oneWay' } },
  ];
  if (column)
    options.push({ value: 'column', label: { key: 'option.directionColumn', values: { name: column } } });
  return choices.one('direction', options, guess);
}

/** Two-way twins become one edge, which each end lists where its own arc stands. Returns how many did. */
export function addArcs(
  graph: Graph,
  { from, to, cost }: Arcs,
  { twin }: Pairing,
  isTwoWay: (arc: number) => boolean,
): number {
  const joins = (arc: number): boolean => twin[arc] >= 0 && isTwoWay(arc) && isTwoWay(twin[arc]);
  const edgeOf = new Int32Array(from.length);
  const listed = from.some((_, arc) => joins(arc)) ? new Int32Array(graph.nodes.name.length) : null;
  for (let arc = 0; arc < from.length; arc++) {
    if (listed && joins(arc) && twin[arc] < arc) {
      graph.edges.toRank[edgeOf[twin[arc]]] = listed[from[arc]]++;
      continue;
    }
    const edge = addEdge(graph, from[arc], to[arc], { cost: cost[arc], twoWay: isTwoWay(arc) });
    edgeOf[arc] = edge;
    if (!listed) continue;
    graph.edges.fromRank[edge] = listed[from[arc]]++;
    if (!joins(arc))
      graph.edges.toRank[edge] = from[arc] === to[arc] ? graph.edges.fromRank[edge] : listed[to[arc]]++;
  }
  return from.length - graph.edges.length;
}
