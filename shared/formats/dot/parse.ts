import { Problem } from '../../locales/problem';
import { checkGraphSize } from '../../maps/limits';
import type { Input } from '../format';
import {
  attributeName,
  checkAttributeCount,
  NO_ATTRIBUTES,
  type Attributes,
  type FileEdge,
  type FileNode,
} from '../attributed/model';
import { labelText, plainText } from './strings';
import { Tokens, type Token } from './tokens';

const MAX_DEPTH = 100;
const REPORT_EVERY = 1 << 14;

type Defaults = Record<'graph' | 'node' | 'edge', Attributes>;
const noDefaults = (): Defaults => ({ graph: NO_ATTRIBUTES, node: NO_ATTRIBUTES, edge: NO_ATTRIBUTES });

/** One that is opened again by name still has its nodes and its own defaults. */
interface Subgraph {
  members: Set<number>;
  own: Defaults;
  children: Map<string, Subgraph>;
}

const newSubgraph = (): Subgraph => ({ members: new Set(), own: noDefaults(), children: new Map() });

function merged(base: Attributes, over: Attributes): Attributes {
  if (base.size === 0) return over;
  return over.size === 0 ? base : new Map([...base, ...over]);
}

/** Reads one graph by recursive descent, and makes its nodes and edges on the way, with no syntax tree. */
export class DotGraph {
  readonly nodes: FileNode[] = [];
  readonly edges: FileEdge[] = [];
  readonly attributes: Attributes;
  /** Where the text goes on after the graph, if it does. */
  readonly restLine: number | undefined;

  private readonly tokens: Tokens;
  private readonly directed: boolean;
  private readonly indexes = new Map<string, number>();
  private readonly attributeNames = new Set<string>();
  /** By their ends, in a strict graph, which has at most one edge for each pair. */
  private readonly strictEdges: Map<string, FileEdge> | null;
  /** The subgraphs that are open, the outermost first. */
  private readonly open: Subgraph[] = [];
  private edgesStated = 0;
  private statements = 0;

  constructor(
    private readonly input: Input,
    start: number,
  ) {
    const tokens = (this.tokens = new Tokens(input.text, start));
    this.strictEdges = tokens.accept('strict') ? new Map() : null;
    this.directed = tokens.accept('digraph');
    if (!this.directed) tokens.expect('graph');
    if (this.atId()) this.id();
    const root = newSubgraph();
    this.body(root, noDefaults());
    this.attributes = root.own.graph;
    tokens.accept(';');
    this.restLine = tokens.next.kind === 'end' ? undefined : tokens.next.line;
  }

  private body(subgraph: Subgraph, inherited: Defaults): void {
    const { tokens } = this;
    const { own } = subgraph;
    const defaults = {
      ...own,
      node: merged(inherited.node, own.node),
      edge: merged(inherited.edge, own.edge),
    };
    tokens.expect('{');
    while (!tokens.accept('}')) {
      const { kind } = tokens.next;
      if (++this.statements % REPORT_EVERY === 0) this.input.progress(tokens.at / this.input.text.length);
      if (tokens.accept(';')) continue;
      if (kind === 'graph' || kind === 'node' || kind === 'edge') {
        tokens.take();
        if (tokens.next.kind !== '[') throw tokens.unexpected();
        const attributes = this.attributeLists();
        own[kind] = merged(own[kind], attributes);
        defaults[kind] = merged(defaults[kind], attributes);
        continue;
      }
      const first = this.atId() ? this.id() : undefined;
      if (first && tokens.accept('=')) own.graph = merged(own.graph, new Map([this.pair(first)]));
      else this.chain(first, subgraph, defaults);
    }
  }

  /** A statement of nodes, or of edges from each node of one link to each of the next. */
  private chain(first: Token | undefined, parent: Subgraph, defaults: Defaults): void {
    const { tokens } = this;
    const links = [first ? this.nodeList(first, defaults) : this.subgraph(parent, defaults)];
    const lines: number[] = [];
    while (tokens.next.kind === '->' || tokens.next.kind === '--') {
      const { kind, line } = tokens.take();
      if ((kind === '->') !== this.directed) throw new Problem('dot.operator', { line, text: kind });
      lines.push(line);
      links.push(this.atId() ? this.nodeList(this.id(), defaults) : this.subgraph(parent, defaults));
    }
    const own = this.attributeLists();
    if (first && lines.length === 0)
      for (const index of links[0]) this.nodes[index].own = merged(this.nodes[index].own, own);
    const counts = lines.map((_, i) => links[i].size * links[i + 1].size);
    for (const count of counts) checkGraphSize(0, (this.edgesStated += count));
    lines.forEach((line, i) => {
      if (counts[i] === 0) return;
      for (const from of links[i])
        for (const to of links[i + 1])
          this.addEdge({ from, to, twoWay: !this.directed, line, own, defaults: defaults.edge });
    });
  }

  private addEdge(edge: FileEdge): void {
    if (this.strictEdges) {
      const { from, to } = edge;
      const ends = this.directed || from < to ? `${from} ${to}` : `${to} ${from}`;
      const earlier = this.strictEdges.get(ends);
      if (earlier) {
        earlier.own = merged(earlier.own, edge.own);
        return;
      }
      this.strictEdges.set(ends, edge);
    }
    this.edges.push(edge);
  }

  private subgraph(parent: Subgraph, defaults: Defaults): Set<number> {
    const { tokens } = this;
    const name = tokens.accept('subgraph') && this.atId() ? plainText(this.id()) : undefined;
    const known = name === undefined ? undefined : parent.children.get(name);
    if (known && tokens.next.kind !== '{') return known.members;
    const subgraph = known ?? newSubgraph();
    if (name !== undefined) parent.children.set(name, subgraph);
    if (this.open.push(subgraph) > MAX_DEPTH) throw new Problem('literal.deep', { line: tokens.next.line });
    this.body(subgraph, defaults);
    this.open.pop();
    return subgraph.members;
  }

  private nodeList(first: Token, defaults: Defaults): Set<number> {
    const list = new Set([this.node(first, defaults)]);
    while (this.tokens.accept(',')) list.add(this.node(this.id(), defaults));
    return list;
  }

  /** A node keeps the defaults that held where it was first named. */
  private node(token: Token, defaults: Defaults): number {
    // A port and a compass point say only where an edge is drawn.
    while (this.tokens.accept(':')) this.id();
    const id = plainText(token);
    let index = this.indexes.get(id);
    if (index === undefined) {
      index = this.nodes.length;
      checkGraphSize(index + 1, 0);
      this.indexes.set(id, index);
      this.nodes.push({ id, line: token.line, own: NO_ATTRIBUTES, defaults: defaults.node });
    }
    for (const { members } of this.open) members.add(index);
    return index;
  }

  private attributeLists(): Attributes {
    const { tokens } = this;
    if (tokens.next.kind !== '[') return NO_ATTRIBUTES;
    const attributes = new Map<string, string>();
    while (tokens.accept('[')) {
      while (!tokens.accept(']')) {
        const name = this.id();
        tokens.expect('=');
        attributes.set(...this.pair(name));
        if (!tokens.accept(',')) tokens.accept(';');
      }
    }
    return attributes;
  }

  private pair(token: Token): [name: string, value: string] {
    const name = attributeName(plainText(token));
    checkAttributeCount(this.attributeNames.add(name).size, token.line);
    return [name, (name.endsWith('label') ? labelText : plainText)(this.id()).trim()];
  }

  private atId(): boolean {
    const { kind } = this.tokens.next;
    return kind === 'id' || kind === 'quoted' || kind === 'html';
  }

  private id(): Token {
    const { tokens } = this;
    if (!this.atId()) throw tokens.unexpected();
    const token = tokens.take();
    while (token.kind === 'quoted' && tokens.accept('+')) {
      if (tokens.next.kind !== 'quoted') throw tokens.unexpected();
      token.text += tokens.take().text;
    }
    return token;
  }
}
