import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { addNode, emptyGraph, type Graph } from '../../maps/graph';
import type { Choices } from '../choices';
import { quote, toNumber, type Value } from './values';

/** A graph that is being read, with its nodes' ids by name. */
export class NamedGraph {
  readonly graph: Graph = emptyGraph();
  readonly ids = new Map<string, number>();
  readonly notes: Message[] = [];
  /** The text gave its nodes positions. */
  placed = false;

  /** The node's id. A new name adds a node. */
  node(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) this.ids.set(name, (id = addNode(this.graph, { name, x: 0, y: 0 })));
    return id;
  }

  cost(given: Value, line: number, from: number, to: number): number {
    const cost = toNumber(given);
    if (cost !== undefined && cost >= 0) return cost;
    const { name } = this.graph.nodes;
    const where = { line, from: name[from]!, to: name[to]! };
    if (cost === undefined) throw new Problem('literal.cost', { ...where, text: quote(given) });
    throw new Problem('literal.negativeCost', { ...where, cost });
  }
}

export function askTwoWay(choices: Choices, guess: boolean): boolean {
  const options = [
    { value: 'two-way', label: { key: 'option.twoWay' } },
    { value: 'one-way', label: { key: 'option.oneWay' } },
  ] as const;
  return choices.one('direction', [...options], guess ? 'two-way' : 'one-way') === 'two-way';
}
