import type { Binding } from './bindings';
import { isCode, isDict, isList, refuseCode, toName, toNumber, type Dict, type Value } from './values';

// What a literal is for, judged by its shape and then by its name. A shape is judged by most of its
// parts, so that data with one mistake in it is reported and not passed over.

const MAP_NAME = /graph|map|grid|maze|matrix|adj|board|tree|road/i;
const NOT_MAP_NAME = /(^|_)pos|coord|location|direction|(^|_)dirs?$|move|delta|offset|path|visited|parent/i;
const HEURISTIC_NAME = /heur|(^|_)h(n|_|$)|^h\d|(^|_)h?sld|straight|estimate/i;
const START_NAME =
  /^(start|starting|source|src|origin|initial|begin)_?(node|city|state|vertex|cell|point|pos|position)?$/i;
const GOAL_NAME =
  /^(goal|end|ending|target|dest|destination|dst|finish|stop)_?(node|city|state|vertex|cell|point|pos|position)?s?$/i;
const COST_KEY = /^(weight|cost|distance|length)$/i;

export const isStart = ({ name }: Binding): boolean => START_NAME.test(name);
export const isGoal = ({ name }: Binding): boolean => GOAL_NAME.test(name);
export const isHeuristic = ({ name }: Binding): boolean => HEURISTIC_NAME.test(name);

export function most<T>(parts: T[], test: (part: T) => boolean): boolean {
  return parts.filter(test).length * 2 > parts.length;
}

/** The cost in an edge's attributes, as NetworkX writes them: `{'weight': 3}`. */
export function costAttribute({ entries }: Dict): Value | undefined {
  return entries.find(({ key }) => COST_KEY.test(toName(key) ?? ''))?.value;
}

function size(value: Value): number {
  if (isList(value)) return value.items.reduce((sum: number, item) => sum + size(item), 1);
  return isDict(value) ? value.entries.reduce((sum, entry) => sum + 1 + size(entry.value), 1) : 1;
}

function isBracketed(value: Value): boolean {
  return isList(value) || isDict(value) || (isCode(value) && /[[{(]/.test(value.text));
}

function isGraph(value: Value): value is Dict {
  if (!isDict(value)) return false;
  const lists = (keys: RegExp): boolean =>
    value.entries.some((entry) => keys.test(toName(entry.key) ?? '') && isList(entry.value));
  if (lists(/^(nodes|vertices)$/) && lists(/^(edges|links)$/)) return false;
  return most(
    value.entries.filter((entry) => entry.value !== null),
    (entry) => isBracketed(entry.value),
  );
}

function isMatrix(value: Value): boolean {
  if (!isList(value) || !most(value.items, isBracketed)) return false;
  const [cell] = value.items.find(isList)?.items ?? [0];
  return typeof cell === 'boolean' || toNumber(cell) !== undefined;
}

/** An object that holds a map under a key, as opposed to a graph, whose keys are nodes. */
function isWrapper(value: Value): value is Dict {
  return (
    isDict(value) &&
    value.entries.some(({ key, value: inner }) => {
      if (isList(inner)) {
        const [row] = inner.items;
        return (
          isMatrix(inner) &&
          (MAP_NAME.test(toName(key) ?? '') ||
            (isList(row) && row.items.length > 2 && typeof key === 'string'))
        );
      }
      if (!isGraph(inner)) return isWrapper(inner);
      const parts = inner.entries.map((entry) => entry.value);
      return (
        parts.some((part) => size(part) > 1) &&
        !most(parts, (part) => isDict(part) && costAttribute(part) !== undefined)
      );
    })
  );
}

/** Turns the members of wrapping objects into bindings of their own. */
export function unwrap(binding: Binding): Binding[] {
  const { value } = binding;
  if (isList(value) && value.items.length === 1 && isDict(value.items[0])) {
    return unwrap({ ...binding, value: value.items[0] });
  }
  if (!isWrapper(value)) return [binding];
  return value.entries.flatMap(({ key, value, line }) => {
    refuseCode(key);
    refuseCode(value);
    return unwrap({ name: toName(key) ?? '', value, line, argument: false });
  });
}

/** The likeliest map: one that is named like a map, and of those the largest. */
export function chooseMap(bindings: Binding[]): Binding | undefined {
  const likelihood = ({ name }: Binding): number =>
    Number(MAP_NAME.test(name)) - Number(NOT_MAP_NAME.test(name));
  return bindings
    .filter(
      (binding) =>
        (isGraph(binding.value) || isMatrix(binding.value)) && !isHeuristic(binding) && !isGoal(binding),
    )
    .map((binding) => ({ binding, likelihood: likelihood(binding), size: size(binding.value) }))
    .sort((a, b) => b.likelihood - a.likelihood || b.size - a.size)[0]?.binding;
}
