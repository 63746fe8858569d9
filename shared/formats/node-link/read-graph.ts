import { Problem } from '../../locales/problem';
import { addEdge } from '../../maps/graph';
import { MAX_NODES } from '../../maps/limits';
import type { Choices } from '../choices';
import { askTwoWay, NamedGraph } from '../literal/named-graph';
import { LINKS_KEY, NODES_KEY } from '../literal/roles';
import { isDict, member, refuseCode, toName, type Dict, type List, type Value } from '../literal/values';
import { countNote } from '../summary';
import { chooseCost, readLinks, type Link } from './links';
import { nodeName, readNodes } from './nodes';

interface Edge {
  from: number;
  to: number;
  cost: number;
}

type NodeFinder = (end: Value, line: number) => number;

/** What NetworkX's `node_link_data` gives, and D3's force layouts take. */
export function readNodeLink(dict: Dict, choices: Choices): NamedGraph {
  for (const { key } of dict.entries) refuseCode(key);
  const named = new NamedGraph();
  const attributes = member(dict, /^graph$/i);
  const crs = isDict(attributes) ? toName(member(attributes, /^crs$/i)) : undefined;
  readNodes(named, member(dict, NODES_KEY) as List, crs ?? '', choices);
  const links = readLinks(member(dict, LINKS_KEY) as List);
  const directed = member(dict, /^directed$/i);
  addLinks(named, links, listedNodes(named, links), typeof directed === 'boolean' ? directed : null, choices);
  return named;
}

export function readEdgeList(list: List, choices: Choices): NamedGraph {
  const named = new NamedGraph();
  addLinks(named, readLinks(list), (end, line) => named.node(nodeName(end, line)), null, choices);
  return named;
}

/** NetworkX 1 and D3 3 give a link's ends as places in the list of nodes. */
function listedNodes({ ids, notes }: NamedGraph, links: Link[]): NodeFinder {
  const everyEnd = (test: (end: Value) => boolean): boolean =>
    links.every(({ source, target }) => test(source) && test(target));
  const isIndex = (end: Value): boolean =>
    typeof end === 'number' && Number.isInteger(end) && end >= 0 && end < ids.size;
  if (everyEnd(isIndex) && !everyEnd((end) => ids.has(toName(end)!))) {
    notes.push({ key: 'nodeLink.byIndex' });
    return (end) => end as number;
  }
  return (end, line) => {
    const name = nodeName(end, line);
    const id = ids.get(name);
    if (id === undefined) throw new Problem('nodeLink.unknownNode', { line, name });
    return id;
  };
}

/** `directed` is null where the text does not say. */
function addLinks(
  named: NamedGraph,
  links: Link[],
  find: NodeFinder,
  directed: boolean | null,
  choices: Choices,
): void {
  const { graph, notes } = named;
  notes.push(...chooseCost(links, choices));
  const edges = links
    .map(({ source, target, cost, line }): Edge => {
      const [from, to] = [find(source, line), find(target, line)];
      return { from, to, cost: cost === undefined ? 1 : named.cost(cost, line, from, to) };
    })
    .filter(({ cost }) => cost < Infinity);

  const { mirrors, differ } = findMirrors(directed === false ? [] : edges);
  const twoWay = askTwoWay(choices, !(directed ?? differ));
  edges.forEach(({ from, to, cost }, index) => {
    if (!(twoWay && mirrors.has(index))) addEdge(graph, from, to, { cost, twoWay });
  });
  const costless = links.filter(({ cost }) => cost === undefined).length;
  if (directed === null && differ && !twoWay) notes.push({ key: 'nodeLink.differ' });
  notes.push(
    ...countNote('read.literalMirrors', twoWay ? mirrors.size : 0),
    ...countNote('nodeLink.unitCosts', costless),
    ...countNote('literal.infinite', links.length - edges.length),
  );
}

/** The edges that repeat an earlier one backwards, and whether any does so at another cost. */
function findMirrors(edges: Edge[]): { mirrors: Set<number>; differ: boolean } {
  const mirrors = new Set<number>();
  const unpaired = new Map<number, number>();
  let differ = false;
  edges.forEach(({ from, to, cost }, index) => {
    if (from === to) return;
    const reverse = to * MAX_NODES + from;
    const back = unpaired.get(reverse);
    if (back === cost) {
      mirrors.add(index);
      unpaired.delete(reverse);
      return;
    }
    differ ||= back !== undefined;
    unpaired.set(from * MAX_NODES + to, cost);
  });
  return { mirrors, differ };
}
