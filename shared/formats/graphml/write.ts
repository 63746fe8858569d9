import type { MapDocument } from '../../maps/document';
import type { Writing } from '../format';
import { checkCharacters, describe, type Pairs } from '../attributed/describe';

const FORMAT = 'GraphML';
/** XML 1.0 has no way to write these. */
const FORBIDDEN = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;
const ENTITIES: Partial<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escape(text: string): string {
  checkCharacters(text, FORBIDDEN, FORMAT);
  return text.replace(/[&<>"\t\n\r]/g, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

export function write(document: MapDocument): Writing {
  const { attributes, nodes, edges, directed, notes } = describe(document, FORMAT);
  const ids = new Map<string, string>();
  const keys: string[] = [];
  const data = (domain: string, pairs: Pairs): string =>
    pairs
      .map(([name, value]) => {
        const key = `for="${domain}" attr.name="${escape(name)}"`;
        if (!ids.has(key)) {
          ids.set(key, `d${ids.size}`);
          const type = typeof value === 'number' ? 'double' : 'string';
          keys.push(`  <key id="${ids.get(key)}" ${key} attr.type="${type}"/>`);
        }
        return `<data key="${ids.get(key)}">${escape(String(value))}</data>`;
      })
      .join('');

  const body = [
    data('graph', attributes),
    ...nodes.map(
      ({ name, point: [x, y], attributes }) =>
        `<node id="${escape(name)}">${data('node', [['x', x], ['y', y], ...attributes])}</node>`,
    ),
    ...edges.map(({ from, to, twoWay, cost, attributes }) => {
      const ends = `source="${escape(from)}" target="${escape(to)}"${directed && twoWay ? ' directed="false"' : ''}`;
      return `<edge ${ends}>${data('edge', [['weight', cost], ...attributes])}</edge>`;
    }),
  ];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...keys,
    `  <graph edgedefault="${directed ? 'directed' : 'undirected'}">`,
    ...body.map((line) => `    ${line}`),
    '  </graph>',
    '</graphml>\n',
  ];
  return { text: lines.join('\n'), notes };
}
