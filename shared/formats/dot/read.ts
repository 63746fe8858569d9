import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { Input, Reading } from '../format';
import { interpret } from '../attributed/interpret';
import { attribute, LONGEST_VALUE, type FileEdge, type FileNode, type Placement } from '../attributed/model';
import { flipped, statedPositions, toNumber } from '../attributed/numbers';
import { placeOnGlobe } from '../attributed/placement';
import { countNote } from '../summary';
import { excerpt } from '../text';
import { dot } from './format';
import { DotGraph } from './parse';

const HEADER = /^[ \t]*(?:strict[ \t]+)?(?:di)?graph\b(?=[^\n[]*\{|[^\n[]*\n[ \t]*\{)/im;
/** Ids that a program made up, behind labels that people read. */
const SERIAL = /^(?:n|v|node)?_?\d+$/i;

export function read(input: Input): Reading {
  const start = dot.recognises!(input.text) ? 0 : input.text.search(HEADER);
  if (start < 0) throw new Problem('dot.foreign');
  const { nodes, edges, attributes, restLine } = new DotGraph(input, start);
  const otherLine = start > 0 ? 1 : restLine;
  const notes: Message[] = otherLine ? [{ key: 'literal.otherText', values: { line: otherLine } }] : [];
  for (const node of nodes) nameInLabel(node);
  const redirected = edges.filter(followArrows).length;
  const stated = statedPositions(attributes.get('positions'));
  return interpret(
    {
      nodes,
      edges,
      placement: readPlacement(nodes, stated),
      names: nodes.every(({ id }) => SERIAL.test(id)) ? 'label' : 'id',
      costNames: ['cost', 'weight', 'len', 'length', 'distance', 'label', 'xlabel'],
      credit: attributes.get('credit') || undefined,
      // In a file that Pathlab wrote, arrowheads are known to mean what they show.
      notes: [...countNote('graph.byArrows', stated ? 0 : redirected), ...notes],
    },
    input,
  );
}

function nameInLabel(node: FileNode): void {
  const label = attribute(node, 'label');
  if (!label || label.length > LONGEST_VALUE || !label.includes('\\N')) return;
  // Graphviz's own output gives every node the label \N, which is the same as having none.
  const shown = label === '\\N' ? '' : label.replace('\\N', () => node.id);
  node.own = new Map(node.own).set('label', shown);
}

/** Tells whether `dir` changed the edge. */
function followArrows(edge: FileEdge): boolean {
  const { from, to, twoWay } = edge;
  const dir = attribute(edge, 'dir')?.slice(0, LONGEST_VALUE).toLowerCase();
  if (dir === 'both' || dir === 'none') edge.twoWay = true;
  if (dir === 'forward' || dir === 'back') edge.twoWay = false;
  if (dir === 'back') Object.assign(edge, { from: to, to: from });
  return dir === 'back' || edge.twoWay !== twoWay;
}

function readPlacement(nodes: FileNode[], positions: Placement['positions'] = 'schematic'): Placement {
  const points = nodes.map((node): Placement['points'][0] => {
    const text = attribute(node, 'pos');
    if (text === undefined) return undefined;
    const [x, y] = text
      .slice(0, LONGEST_VALUE)
      .split(',', 2)
      .map((part) => toNumber(part.replace(/[!()[\]]/g, '').trim()));
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new Problem('dot.pos', { line: node.line, name: excerpt(node.id), text: excerpt(text) });
    return [x, y];
  });
  if (positions === 'geographic') return placeOnGlobe(points, nodes);
  return { positions, points: points.map((point) => point && flipped(point)) };
}
