import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { addEdge, addNode, emptyGraph, TWO_WAY, type Graph } from '../../maps/graph';
import { checkGraphSize } from '../../maps/limits';
import { countNote, namesNote } from '../summary';
import { costAttribute } from './roles';
import {
  isDict,
  isList,
  namedEntries,
  quote,
  refuseCode,
  requireName,
  toName,
  toNumber,
  type Dict,
  type Value,
} from './values';

export interface NamedGraph {
  graph: Graph;
  ids: Map<string, number>;
  notes: Message[];
}

interface Neighbour {
  name: string;
  /** Undefined where none is given. */
  cost: Value | undefined;
  line: number;
}

export function readGraph(dict: Dict): NamedGraph {
  checkGraphSize(dict.entries.length, 0);
  const graph = emptyGraph();
  const ids = new Map<string, number>();
  const nodeId = (name: string): number => {
    if (!ids.has(name)) ids.set(name, addNode(graph, { name, x: 0, y: 0 }));
    return ids.get(name)!;
  };
  const entries = namedEntries(dict);
  for (const { name } of entries) nodeId(name);
  const lists = entries.map(({ key, name, value, line }) =>
    neighbours(value, name, line, typeof key === 'string'),
  );

  let unitCosts = 0;
  let infinite = 0;
  /** The edges that so far are listed one way only, by their ends and cost. */
  const unpaired = new Map<string, number[]>();
  lists.forEach((list, from) => {
    let rank = 0;
    for (const neighbour of list) {
      const to = nodeId(neighbour.name);
      const cost = costOf(neighbour, entries[from].name);
      if (neighbour.cost === undefined) unitCosts++;
      if (cost === Infinity) {
        infinite++;
        continue;
      }
      const opposite = to < from ? unpaired.get(`${to} ${from} ${cost}`)?.shift() : undefined;
      if (opposite !== undefined) {
        graph.edges.flags[opposite] |= TWO_WAY;
        graph.edges.toRank[opposite] = rank++;
        continue;
      }
      const twoWay = from === to || dict.undirected === true;
      // An edge that its far end does not list comes after those that it does.
      const toRank = lists[to]?.length ?? 0;
      const id = addEdge(graph, from, to, { cost, twoWay, fromRank: rank++, toRank });
      const key = `${from} ${to} ${cost}`;
      if (from < to && !unpaired.get(key)?.push(id)) unpaired.set(key, [id]);
    }
  });
  // Lists can be longer than the number of edges only where they hold infinite costs.
  graph.edges.toRank = graph.edges.toRank.map((rank) => Math.min(rank, graph.edges.length));

  const notes = [
    ...countNote('literal.unitCosts', unitCosts),
    ...countNote('literal.infinite', infinite),
    ...namesNote('literal.unlisted', [...ids.keys()].slice(entries.length)),
  ];
  return { graph, ids, notes };
}

function neighbours(value: Value, owner: string, line: number, textNames: boolean): Neighbour[] {
  const unreadable = (at: number): Problem => new Problem('literal.neighbours', { line: at, name: owner });
  refuseCode(value);
  if (value === null) return [];
  if (isDict(value)) {
    return namedEntries(value).map(({ name, value: cost, line }) => ({
      name,
      line,
      cost: isDict(cost) ? costAttribute(cost) : cost,
    }));
  }
  if (!isList(value)) throw unreadable(line);

  // Among nodes named in text, a number in a pair can only be the cost, whichever side it is on.
  const isPair = (items: Value[]): boolean =>
    textNames && items.length === 2 && typeof items[0] === 'string' && typeof items[1] === 'number';
  return (isPair(value.items) ? [value] : value.items).map((item) => {
    if (isDict(item)) throw unreadable(item.line);
    if (!isList(item)) return { name: requireName(item, value.line), cost: undefined, line: value.line };
    item.items.forEach((part) => refuseCode(part));
    const [first, second] = isPair(item.items.toReversed()) ? item.items.toReversed() : item.items;
    const name = toName(first);
    if (name === undefined || item.items.length > 2) throw unreadable(item.line);
    return { name, cost: second, line: item.line };
  });
}

function costOf({ name: to, cost: given, line }: Neighbour, from: string): number {
  if (given === undefined) return 1;
  const cost = toNumber(given);
  if (cost === undefined) throw new Problem('literal.cost', { line, from, to, text: quote(given) });
  if (cost < 0) throw new Problem('literal.negativeCost', { line, from, to, cost });
  return cost;
}
