import { Problem } from '../../locales/problem';
import { checkGraphSize } from '../../maps/limits';
import type { Input } from '../format';
import { XmlReader } from '../xml';
import { attributeName, type Element, type FileNode } from '../attributed/model';
import { feed, type NamedEdge } from '../attributed/xml-graph';
import { readGraphics, type Drawn } from './yed';

export interface GraphmlNode extends FileNode, Drawn {
  own: Map<string, string>;
  /** It holds a graph of its own. */
  group?: true;
}

export interface GraphmlEdge extends NamedEdge, Drawn {
  own: Map<string, string>;
}

export interface Parsed {
  graph: Element;
  nodes: GraphmlNode[];
  edges: GraphmlEdge[];
  hyperedges: number;
  /** How many graphs follow the first, which alone is read. */
  otherGraphs: number;
}

type XmlAttributes = Partial<Record<string, string>>;

/** What to do inside an element. One with no `child` has its children skipped. */
export interface Scope {
  child?(name: string, attributes: XmlAttributes): Scope | undefined;
  /** Is given the element's own text as it closes. */
  text?(text: string): void;
}

export function parse(input: Input): Parsed {
  const defaults = {
    graph: new Map<string, string>(),
    node: new Map<string, string>(),
    edge: new Map<string, string>(),
  };
  const graphData = new Map<string, string>();
  const parsed: Parsed = {
    graph: { line: 1, own: graphData, defaults: defaults.graph },
    nodes: [],
    edges: [],
    hyperedges: 0,
    otherGraphs: -1,
  };
  const keyNames = new Map<string, string>();

  const required = (element: string, attributes: XmlAttributes, name: string): string => {
    const value = attributes[name];
    if (value === undefined) throw new Problem('graph.lacks', { line: reader.line, element, name });
    return value;
  };

  const key = (attributes: XmlAttributes): Scope => {
    const id = required('key', attributes, 'id');
    // Gephi calls an edge's label "Edge Label".
    const name = attributeName(attributes['attr.name'] ?? id).replace(/^edge label$/, 'label');
    keyNames.set(id, name);
    const text = (value: string): void => {
      for (const [domain, values] of Object.entries(defaults))
        if (['all', domain].includes(attributes.for ?? 'all')) values.set(name, value.trim());
    };
    return { child: (element) => (element === 'default' ? { text } : undefined) };
  };

  const data = (attributes: XmlAttributes, values: Map<string, string>, drawn: Drawn = {}): Scope => {
    const id = required('data', attributes, 'key');
    const name = keyNames.get(id) ?? attributeName(id);
    return {
      child: (element, inner) => readGraphics(drawn, element, inner),
      text: (text) => /\S/.test(text) && values.set(name, text.trim()),
    };
  };

  const node = (attributes: XmlAttributes): Scope => {
    const id = required('node', attributes, 'id');
    const made: GraphmlNode = { id, line: reader.line, own: new Map(), defaults: defaults.node };
    checkGraphSize(parsed.nodes.push(made), 0);
    return {
      child(element, inner) {
        if (element === 'data') return data(inner, made.own, made);
        if (element !== 'graph') return undefined;
        made.group = true;
        return graph(inner, new Map());
      },
    };
  };

  const edge = (attributes: XmlAttributes, directed: boolean): Scope => {
    const stated = attributes.directed?.trim();
    const made: GraphmlEdge = {
      source: required('edge', attributes, 'source'),
      target: required('edge', attributes, 'target'),
      twoWay: stated ? !/^(?:true|1)$/i.test(stated) : !directed,
      line: reader.line,
      own: new Map(),
      defaults: defaults.edge,
    };
    checkGraphSize(0, parsed.edges.push(made));
    return {
      child(element, inner) {
        if (element === 'graph') return graph(inner, new Map());
        return element === 'data' ? data(inner, made.own, made) : undefined;
      },
    };
  };

  const graph = ({ edgedefault }: XmlAttributes, values: Map<string, string>): Scope => {
    const directed = edgedefault?.trim().toLowerCase() === 'directed';
    return {
      child(element, attributes) {
        if (element === 'node') return node(attributes);
        if (element === 'edge') return edge(attributes, directed);
        if (element === 'hyperedge') parsed.hyperedges++;
        return element === 'data' ? data(attributes, values) : undefined;
      },
    };
  };

  const root: Scope = {
    child(element, attributes) {
      if (element === 'key') return key(attributes);
      return element === 'graph' && ++parsed.otherGraphs === 0 ? graph(attributes, graphData) : undefined;
    },
  };

  const stack: { scope: Scope | undefined; text: string }[] = [];
  const reader: XmlReader = new XmlReader({
    open(name, attributes) {
      const parent = stack.at(-1);
      if (!parent && name !== 'graphml') throw new Problem('graphml.foreign');
      stack.push({ scope: parent ? parent.scope?.child?.(name, attributes) : root, text: '' });
    },
    text(text) {
      const top = stack.at(-1);
      if (top?.scope?.text) top.text += text;
    },
    close() {
      const { scope, text } = stack.pop()!;
      scope?.text?.(text);
    },
  });
  feed(reader, input);
  return parsed;
}
