import { Problem } from '../../locales/problem';
import type { Input } from '../format';
import { excerpt } from '../text';
import type { XmlReader } from '../xml';
import type { Element, FileEdge, FileNode } from './model';

const PIECE = 1 << 20;

export function feed(reader: XmlReader, { text: written, progress }: Input): void {
  // Pasted text often has a blank line above the declaration, which XML forbids. Swapping keeps line numbers.
  const text = written.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
  for (let at = 0; at < text.length; at += PIECE) {
    progress(at / text.length);
    reader.write(text.slice(at, at + PIECE));
  }
  reader.end();
}

/** An edge may come before the nodes that it names. */
export interface NamedEdge extends Element {
  source: string;
  target: string;
  twoWay: boolean;
}

export function linkEdges(nodes: FileNode[], edges: NamedEdge[]): FileEdge[] {
  const indexes = new Map<string, number>();
  nodes.forEach(({ id, line }, index) => {
    if (indexes.has(id)) throw new Problem('graph.sameId', { line, id: excerpt(id) });
    indexes.set(id, index);
  });
  return edges.map(({ source, target, twoWay, line, own, defaults }) => {
    const [from, to] = [source, target].map((id) => {
      const index = indexes.get(id);
      if (index === undefined) throw new Problem('graph.unknownNode', { line, id: excerpt(id) });
      return index;
    });
    return { from, to, twoWay, line, own, defaults };
  });
}
