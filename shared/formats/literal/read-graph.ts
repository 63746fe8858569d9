import { Problem } from '../../locales/problem';
import { checkGraphSize } from '../../maps/limits';
import { countNote, namesNote } from '../summary';
import { addArcs, type Arc } from './arcs';
import { NamedGraph } from './named-graph';
import { costAttribute } from './roles';
import {
  isDict,
  isList,
  member,
  namedEntries,
  refuseCode,
  requireName,
  toName,
  type Dict,
  type Value,
} from './values';

const NEIGHBOUR_KEY = /^(node|to|target|neighbou?r|name|id)$/i;

interface Neighbour {
  name: string;
  /** Undefined where none is given. */
  cost: Value | undefined;
  line: number;
}

export function readGraph(dict: Dict): NamedGraph {
  const { entries } = dict;
  checkGraphSize(entries.length, 0);
  const named = new NamedGraph();
  const names = entries.map(({ key, line }, id) => {
    const name = requireName(key, line);
    if (named.node(name) !== id) throw new Problem('literal.twice', { line, name });
    return name;
  });

  let unitCosts = 0;
  let infinite = 0;
  const lists = entries.map(({ key, value, line }, from) => {
    const arcs: Arc[] = [];
    for (const neighbour of neighbours(value, names[from], line, typeof key === 'string')) {
      const to = named.node(neighbour.name);
      const cost = neighbour.cost === undefined ? 1 : named.cost(neighbour.cost, neighbour.line, from, to);
      if (neighbour.cost === undefined) unitCosts++;
      if (cost === Infinity) infinite++;
      else arcs.push({ to, cost });
    }
    return arcs;
  });
  addArcs(named.graph, lists, dict.undirected === true);

  named.notes.push(
    ...countNote('literal.unitCosts', unitCosts),
    ...countNote('literal.infinite', infinite),
    ...namesNote('literal.unlisted', named.graph.nodes.name.slice(entries.length) as string[]),
  );
  return named;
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
    if (isDict(item)) {
      const name = toName(member(item, NEIGHBOUR_KEY));
      if (name !== undefined) return { name, cost: costAttribute(item), line: item.line };
      if (item.entries.length !== 1) throw unreadable(item.line);
      return neighbours(item, owner, line, textNames)[0];
    }
    if (!isList(item)) return { name: requireName(item, value.line), cost: undefined, line: value.line };
    item.items.forEach((part) => refuseCode(part));
    const [first, second] = isPair(item.items.toReversed()) ? item.items.toReversed() : item.items;
    const name = toName(first);
    if (name === undefined || item.items.length > 2) throw unreadable(item.line);
    return { name, cost: isDict(second) ? costAttribute(second) : second, line: item.line };
  });
}
