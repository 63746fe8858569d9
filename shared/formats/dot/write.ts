import type { MapDocument } from '../../maps/document';
import type { Writing } from '../format';
import { checkCharacters, describe, type Pairs } from '../attributed/describe';
import { flipped } from '../attributed/numbers';
import { quote } from './strings';

const FORMAT = 'DOT';
/** DOT has no escapes for these, and none survives as it is in a text file. */
const FORBIDDEN = /[\0\r\p{Surrogate}]/u;

function id(value: string | number): string {
  const text = String(value);
  checkCharacters(text, FORBIDDEN, FORMAT);
  return typeof value === 'number' && /^[-\d.]+$/.test(text) ? text : quote(text);
}

function list(pairs: Pairs): string {
  return `[${pairs.map(([name, value]) => `${/^\w+$/.test(name) ? name : id(name)}=${id(value)}`).join(', ')}]`;
}

export function write(document: MapDocument): Writing {
  const { positions, attributes, nodes, edges, directed, notes } = describe(document, FORMAT);
  const statements = [
    `graph ${list(attributes)}`,
    ...nodes.map(({ name, point, attributes }) => {
      const upwards = positions === 'geographic' ? point : flipped(point);
      return `${id(name)} ${list([['pos', upwards.join()], ...attributes])}`;
    }),
    // Graphviz shows `label`, while graph libraries read `weight`.
    ...edges.map(({ from, to, twoWay, cost, attributes }) => {
      const arrows: Pairs = directed && twoWay ? [['dir', 'both']] : [];
      const pairs: Pairs = [['weight', cost], ['label', cost], ...arrows, ...attributes];
      return `${id(from)} ${directed ? '->' : '--'} ${id(to)} ${list(pairs)}`;
    }),
  ];
  const body = statements.map((statement) => `  ${statement};\n`).join('');
  return { text: `${directed ? 'digraph' : 'graph'} {\n${body}}\n`, notes };
}
