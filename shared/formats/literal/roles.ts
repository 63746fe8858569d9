import { MEANINGS } from '../maze/symbols';
import type { Binding } from './bindings';
import { cellNumber } from './rows';
import {
  isCode,
  isDict,
  isList,
  member,
  refuseCode,
  toName,
  toNumber,
  type Dict,
  type List,
  type Value,
} from './values';

// What a literal is for, judged by its shape and then by its name. A shape is judged by most of its
// parts, so that data with one mistake in it is reported and not passed over.

const MAP_NAME = /graph|map|grid|maze|matrix|adj|board|tree|road|edge/i;
const NOT_MAP_NAME = /(^|_)pos|coord|location|direction|(^|_)dirs?$|move|delta|offset|path|visited|parent/i;
const HEURISTIC_NAME = /heur|(^|_)h(n|_|$)|^h\d|(^|_)h?sld|straight|estimate/i;
const START_NAME =
  /^(start|starting|source|src|origin|initial|begin)_?(node|city|state|vertex|cell|point|pos|position)?$/i;
const GOAL_NAME =
  /^(goal|end|ending|target|dest|destination|dst|finish|stop)_?(node|city|state|vertex|cell|point|pos|position)?s?$/i;
export const COST_KEY = /^(weight|cost|dist|distance|length)$/i;
export const NODES_KEY = /^(nodes|vertices)$/i;
export const LINKS_KEY = /^(edges|links)$/i;
export const SOURCE_KEY = /^(source|from|src|u)$/i;
export const TARGET_KEY = /^(target|to|dst|dest|v)$/i;

export const isStart = ({ name }: Binding): boolean => START_NAME.test(name);
export const isGoal = ({ name }: Binding): boolean => GOAL_NAME.test(name);
export const isHeuristic = ({ name }: Binding): boolean => HEURISTIC_NAME.test(name);
export const hasGridName = ({ name }: Binding): boolean => /grid|maze|board|terrain|world/i.test(name);
export const hasGraphName = ({ name }: Binding): boolean => /graph|adj|dist|^g$/i.test(name);
export const isNodeList = ({ name }: Binding): boolean => /node|vert|name|label|cit(y|ies)|place/i.test(name);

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

function isPositions(dict: Dict): boolean {
  const isPoint = (value: Value): boolean =>
    isDict(value) &&
    value.entries.length === 2 &&
    value.entries.every(({ key }) => key === 'x' || key === 'y');
  return dict.entries.every(({ key, value }) => isPoint(value) && key !== 'x' && key !== 'y');
}

function isGraph(value: Value): value is Dict {
  if (!isDict(value) || isPositions(value)) return false;
  return most(
    value.entries.filter((entry) => entry.value !== null),
    (entry) => isBracketed(entry.value),
  );
}

const isLink = (value: Value): boolean =>
  isDict(value) && member(value, SOURCE_KEY) !== undefined && member(value, TARGET_KEY) !== undefined;

export function isNodeLink(value: Value): boolean {
  if (!isDict(value)) return false;
  const [nodes, links] = [member(value, NODES_KEY), member(value, LINKS_KEY)];
  if (!isList(nodes) || !isList(links) || nodes.items.length === 0 || nodes.items.some(isList)) return false;
  // Otherwise it is a graph with two nodes of those names.
  return nodes.items.some(isDict) || links.items.some(isBracketed);
}

/** Edges between named nodes. Rows of numbers may be edges too: see `askShape`. */
export function isEdgeList(binding: Binding): boolean {
  const { value } = binding;
  if (!isList(value)) return false;
  if (most(value.items, isLink)) return true;
  const isName = (part: Value): boolean => typeof part === 'string' && toNumber(part) === undefined;
  const isEdge = (item: Value): boolean =>
    isList(item) &&
    item.items.length <= 3 &&
    (item.items.filter(isName).length >= 2 || isDict(item.items[2]));
  return most(value.items, isEdge) && !isDrawn(value);
}

/** Rows of a maze's symbols, as strings or as lists of characters. */
function isDrawn({ items }: List): boolean {
  const cells = (row: Value): Value[] =>
    typeof row === 'string' ? row.split('') : isList(row) ? row.items : [];
  const isGround = (cell: Value): boolean => typeof cell === 'string' && /^[#█■%.· ]$/.test(cell);
  const isCell = (cell: Value): boolean =>
    /^[01]$/.test(toName(cell) ?? '') || (typeof cell === 'string' && MEANINGS.has(cell));
  const [first = null] = items;
  if (!most(cells(first), isCell) || cells(first).length < 2) return false;
  if (typeof first === 'string')
    return (
      items.length > 1 &&
      most(items, (row) => typeof row === 'string' && row.length === first.length) &&
      /[#█■%.·01]/.test(first)
    );
  return items.some((row) => cells(row).some(isGround));
}

function isMatrix(value: Value): boolean {
  if (isList(value) && isDrawn(value)) return true;
  if (!isList(value) || !most(value.items, isBracketed)) return false;
  const cells = value.items.find(isList)?.items ?? [0];
  const [first] = cells;
  // A corner often marks the start.
  const cell = (first === 'S' || first === 's') && cells.length > 2 ? cells[1] : first;
  return cell !== undefined && cellNumber(cell) !== undefined;
}

/** An object that holds a map under a key, as opposed to a graph, whose keys are nodes. */
function isWrapper(value: Value): value is Dict {
  return (
    isDict(value) &&
    !isNodeLink(value) &&
    value.entries.some(({ key, value: inner }) => {
      if (isList(inner)) {
        const [row] = inner.items;
        if (LINKS_KEY.test(toName(key) ?? '') && (isLink(row) || (isList(row) && row.items.length === 3)))
          return true;
        return (
          isMatrix(inner) &&
          (MAP_NAME.test(toName(key) ?? '') ||
            (isList(row) && row.items.length > 2 && typeof key === 'string'))
        );
      }
      if (isNodeLink(inner)) return true;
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
  if (isList(value) && value.items.length === 1 && isDict(value.items[0]) && !isLink(value.items[0])) {
    return unwrap({ ...binding, value: value.items[0] });
  }
  if (isDict(value) && isNodeLink(value)) return [binding, ...nodeLinkMembers(value)];
  if (!isWrapper(value)) return [binding];
  return value.entries.flatMap(({ key, value, line }) => {
    refuseCode(key);
    refuseCode(value);
    return unwrap({ name: toName(key) ?? '', value, line, argument: false });
  });
}

/** Its other members and its graph's attributes can give the ends and heuristics. */
function nodeLinkMembers(dict: Dict): Binding[] {
  const attributes = member(dict, /^graph$/i);
  return [...dict.entries, ...(isDict(attributes) ? attributes.entries : [])]
    .map(({ key, value, line }) => ({ name: toName(key) ?? '', value, line, argument: false }))
    .filter(
      ({ name }) =>
        ![NODES_KEY, LINKS_KEY, /^(directed|multigraph|graph|crs)$/i].some((key) => key.test(name)),
    );
}

/** The likeliest map: one that is named like a map, and of those the largest. */
export function chooseMap(bindings: Binding[]): Binding | undefined {
  const likelihood = ({ name, value }: Binding): number =>
    isNodeLink(value) ? 2 : Number(MAP_NAME.test(name)) - Number(NOT_MAP_NAME.test(name));
  const maps = bindings.filter((binding) => {
    const { value } = binding;
    if (isHeuristic(binding) || isGoal(binding)) return false;
    return isNodeLink(value) || isGraph(value) || isMatrix(value) || isEdgeList(binding);
  });
  if (maps.length < 2) return maps[0];
  return maps
    .map((binding) => ({ binding, likelihood: likelihood(binding), size: size(binding.value) }))
    .sort((a, b) => b.likelihood - a.likelihood || b.size - a.size)[0].binding;
}
