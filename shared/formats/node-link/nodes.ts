import { Problem } from '../../locales/problem';
import { POSITIONS, type Positions } from '../../maps/graph';
import { checkGraphSize } from '../../maps/limits';
import type { Choices } from '../choices';
import type { NamedGraph } from '../literal/named-graph';
import { readTable } from '../literal/read-tables';
import { isDict, isList, member, refuseCode, requireName, toName, toNumber } from '../literal/values';
import type { Dict, Entry, List, Value } from '../literal/values';
import { countNote, namesNote } from '../summary';

const [ID, NAME, HEURISTIC, POINT] = [/^id$/i, /^(name|label)$/i, /^(h|heuristic)$/i, /^pos(ition)?$/i];
const [X, Y, LONGITUDE, LATITUDE] = [/^x$/i, /^y$/i, /^(lon|lng|longitude)$/i, /^lat(itude)?$/i];
const READ = [ID, HEURISTIC, POINT, X, Y, LONGITUDE, LATITUDE];

/** A tuple is a name too: NetworkX's lattices have nodes such as `(0, 1)`. */
export function nodeName(id: Value, line: number): string {
  return isList(id) ? `(${id.items.map((part) => nodeName(part, line)).join(', ')})` : requireName(id, line);
}

/** `crs` is the coordinate system that OSMnx names among the graph's attributes, or empty. */
export function readNodes(named: NamedGraph, list: List, crs: string, choices: Choices): void {
  checkGraphSize(list.items.length, 0);
  const estimates: Entry[] = [];
  const attributes = new Set<string>();
  const nodes = list.items.map((item, index): Dict => {
    const node: Dict = isDict(item) ? item : { kind: 'dict', line: list.line, entries: [] };
    const { entries, line } = node;
    const id = isDict(item) ? (member(node, ID) ?? member(node, NAME) ?? index) : item;
    const name = nodeName(id, line);
    if (named.node(name) !== index) throw new Problem('nodeLink.sameId', { line, name });
    const h = member(node, HEURISTIC) ?? null;
    if (h !== null) estimates.push({ key: name, value: h, line });
    for (const { key, value } of entries) {
      refuseCode(key);
      if (value !== id) attributes.add(toName(key) ?? '');
    }
    return node;
  });

  place(named, nodes, crs, choices);
  if (estimates.length > 0) {
    const { table, notes } = readTable('h', { kind: 'dict', line: list.line, entries: estimates }, named.ids);
    named.graph.tables.push(table);
    named.notes.push(...notes);
  }
  const ignored = [...attributes].filter((name) => !READ.some((pattern) => pattern.test(name)));
  named.notes.push(...namesNote('nodeLink.nodeAttributes', ignored));
}

function pointOf(node: Dict): [x: number, y: number] | null {
  const pair = member(node, POINT);
  const parts = isList(pair)
    ? pair.items
    : [member(node, LONGITUDE) ?? member(node, X), member(node, LATITUDE) ?? member(node, Y)];
  const [x = NaN, y = NaN] = parts.map(toNumber);
  return Number.isFinite(x) && Number.isFinite(y) ? [x, y] : null;
}

function place(named: NamedGraph, nodes: Dict[], crs: string, choices: Choices): void {
  const points = nodes.map(pointOf).filter((point) => point !== null);
  if (points.length === 0) return;
  if (points.length < nodes.length) {
    named.notes.push(...countNote('nodeLink.unplaced', nodes.length - points.length));
    return;
  }
  const degrees = points.every(([x, y]) => Math.abs(x) <= 180 && Math.abs(y) <= 90);
  const onEarth = member(nodes[0], LATITUDE) !== undefined || /4326|longlat/.test(crs);
  const guess: Positions = degrees && onEarth ? 'geographic' : crs ? 'planar' : 'schematic';
  const options = POSITIONS.filter((value) => degrees || value !== 'geographic').map((value) => ({
    value,
    label: { key: `nodeLink.${value}` as const },
  }));
  const { graph } = named;
  graph.positions = choices.one('positions', options, guess);
  // Plots and projections have y upwards; a bare x and y come from a screen.
  const upwards = graph.positions !== 'geographic' && (onEarth || crs || isList(member(nodes[0], POINT)));
  points.forEach(([x, y], id) => {
    graph.nodes.x[id] = x;
    graph.nodes.y[id] = upwards ? 0 - y : y;
  });
  named.placed = true;
}
