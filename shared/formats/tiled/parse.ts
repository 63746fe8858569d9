import { Problem } from '../../locales/problem';
import { parseJson } from '../json';
import { lineAt } from '../text';
import { XmlReader } from '../xml';

/** A map, tile set or template, or a part of one, in the shape of Tiled's JSON and not yet checked. */
export type Raw = Record<string, unknown>;

export function parse(text: string): Raw {
  if (/^\s*</.test(text)) return parseXml(text);
  if (!/^\s*\{/.test(text)) {
    if (!text.includes('"tilewidth"')) throw new Problem('tiled.foreign');
    throw new Problem('pathlab.syntaxAt', { line: lineAt(text, text.search(/\S/)) });
  }
  return parseJson(text) as Raw;
}

/** The JSON member that lists each kind of element. */
const LISTS = new Map(
  Object.entries({
    tileset: 'tilesets',
    tile: 'tiles',
    layer: 'layers',
    objectgroup: 'layers',
    group: 'layers',
    chunk: 'chunks',
    object: 'objects',
    property: 'properties',
  }),
);

function parseXml(text: string): Raw {
  const stack: { element: string; node: Raw }[] = [];
  let root: Raw = {};
  const append = (node: Raw, key: string, value: unknown): void => {
    const list = node[key];
    if (Array.isArray(list)) list.push(value);
    else node[key] = [value];
  };
  const inData = (): boolean => ['data', 'chunk'].includes(stack.at(-1)?.element ?? '');

  /** Returns the node that the element's own children belong to. */
  function attach(element: string, attributes: Record<string, string>): Raw {
    if (stack.length === 0) return (root = { ...attributes, type: element, line: reader.line });
    const { element: outer, node: parent } = stack[stack.length - 1];
    if (element === 'tile' && inData()) {
      append(parent, 'data', Number(attributes.gid ?? 0));
      return {};
    }
    if (element === 'properties') return parent;
    if (element === 'data')
      return Object.assign(parent, { encoding: attributes.encoding, compression: attributes.compression });
    const node: Raw = { ...attributes, line: reader.line };
    const list = LISTS.get(element);
    if (outer === 'template' || (outer === 'tile' && element === 'objectgroup')) parent[element] = node;
    else if (list) append(parent, list, node);
    else if (element === 'ellipse') parent.ellipse = true;
    else if (element === 'polygon' || element === 'polyline') {
      const points = (attributes.points ?? '').trim().split(/\s+/);
      parent[element] = points.map((point) => point.split(',')).map(([x, y]) => ({ x, y }));
    }
    if (list === 'layers') node.type = element === 'layer' ? 'tilelayer' : element;
    return node;
  }

  const reader = new XmlReader({
    open: (element, attributes) => stack.push({ element, node: attach(element, attributes) }),
    close: () => stack.pop(),
    text(piece) {
      if (!inData()) return;
      const { node } = stack[stack.length - 1];
      if (!Array.isArray(node.data)) node.data = `${node.data ?? ''}${piece}`;
    },
  });
  reader.write(text).end();
  return root;
}
