import { Problem } from '../../locales/problem';
import { checkGraphSize } from '../../maps/limits';
import type { Input, Reading } from '../format';
import { interpret } from '../attributed/interpret';
import { NO_ATTRIBUTES, type FileNode } from '../attributed/model';
import { pointOf } from '../attributed/numbers';
import { feed, linkEdges, type NamedEdge } from '../attributed/xml-graph';
import { XmlReader } from '../xml';

const RENAMED = new Map([
  ['type', 'role'],
  ['heuristicvalue', 'h'],
]);

export function read(input: Input): Reading {
  const nodes: FileNode[] = [];
  const edges: NamedEdge[] = [];
  let item: { element: string; line: number; depth: number; own: Map<string, string> } | null = null;
  let depth = 0;
  let text = '';

  const finish = ({ element, line, own }: NonNullable<typeof item>): void => {
    const take = (name: string): string => {
      const value = own.get(name.toLowerCase());
      if (!value) throw new Problem('graph.lacks', { line, element, name });
      own.delete(name.toLowerCase());
      return value;
    };
    const common = { line, own, defaults: NO_ATTRIBUTES };
    if (element === 'NODE') nodes.push({ id: take('INDEX'), ...common });
    else edges.push({ source: take('STARTINDEX'), target: take('ENDINDEX'), twoWay: false, ...common });
    checkGraphSize(nodes.length, edges.length);
  };

  const reader: XmlReader = new XmlReader({
    open(name) {
      const element = name.toUpperCase();
      if (depth++ === 0 && element !== 'SEARCH') throw new Problem('aispace.foreign');
      if (element === 'NODE' || element === 'EDGE')
        item ??= { element, line: reader.line, depth, own: new Map() };
      text = '';
    },
    text: (piece) => (text += piece),
    close(name) {
      if (item?.depth === depth) {
        finish(item);
        item = null;
      }
      item?.own.set(RENAMED.get(name.toLowerCase()) ?? name.toLowerCase(), text.trim());
      text = '';
      depth--;
    },
  });
  feed(reader, input);

  return interpret(
    {
      nodes,
      edges: linkEdges(nodes, edges),
      placement: { positions: 'schematic', points: nodes.map((node) => pointOf(node, 'xpos', 'ypos')) },
      names: 'label',
      costNames: ['cost'],
      notes: [],
    },
    input,
  );
}
