import { withRoom } from './columns';
import { checkGraphSize } from './limits';

export const POSITIONS = ['schematic', 'planar', 'geographic'] as const;
export type Positions = (typeof POSITIONS)[number];

export const OBJECTIVES = ['shortest', 'fastest'] as const;
export type Objective = (typeof OBJECTIVES)[number];

/** y grows downwards; on a geographic map x is the longitude and y the latitude, in degrees. */
export interface GraphNode {
  name: string;
  x: number;
  y: number;
}

export interface GraphEdge {
  from: number;
  to: number;
  /** At least 0, or null until one is typed: it is then the edge's length, or 1 on a schematic map. */
  cost: number | null;
  twoWay: boolean;
  closed: boolean;
  /** In km/h on a geographic map; 0 where none is known. */
  speed: number;
  /** How many times as long the edge takes. */
  congestion: number;
  /** Each end lists its edges by rank, then by id. */
  fromRank: number;
  toRank: number;
}

export interface HeuristicTable {
  name: string;
  /** Empty when the table did not say: it then serves any goals that it lists with the value 0. */
  goals: number[];
  /** By node id. A missing value is 0. */
  values: Map<number, number>;
}

/**
 * Nodes and edges are stored by column, so that millions cross between processes as a few buffers.
 * An id is an index into the columns. Deleting leaves a hole, so every other id stays what it was.
 */
export interface Graph {
  kind: 'graph';
  positions: Positions;
  /** Whether a search adds up costs or travel times. */
  objective: Objective;
  /** `name.length` is the number of ids; a hole's name is null. Names are unique. */
  nodes: { name: (string | null)[]; x: Float64Array; y: Float64Array };
  edges: {
    /** The number of ids; a hole's flags are 0. */
    length: number;
    flags: Uint8Array;
    from: Int32Array;
    to: Int32Array;
    /** NaN for null. */
    cost: Float64Array;
    speed: Float64Array;
    congestion: Float64Array;
    fromRank: Int32Array;
    toRank: Int32Array;
  };
  tables: HeuristicTable[];
}

const PRESENT = 1;
export const TWO_WAY = 2;
export const CLOSED = 4;

export function emptyGraph(positions: Positions = 'schematic'): Graph {
  return {
    kind: 'graph',
    positions,
    objective: 'shortest',
    nodes: { name: [], x: new Float64Array(), y: new Float64Array() },
    edges: {
      length: 0,
      flags: new Uint8Array(),
      from: new Int32Array(),
      to: new Int32Array(),
      cost: new Float64Array(),
      speed: new Float64Array(),
      congestion: new Float64Array(),
      fromRank: new Int32Array(),
      toRank: new Int32Array(),
    },
    tables: [],
  };
}

export function getNode({ nodes }: Graph, id: number): GraphNode | null {
  const name = nodes.name[id] ?? null;
  return name === null ? null : { name, x: nodes.x[id], y: nodes.y[id] };
}

export function setNode({ nodes }: Graph, id: number, node: GraphNode | null): void {
  checkGraphSize(id + 1, 0);
  while (nodes.name.length <= id) nodes.name.push(null);
  nodes.x = withRoom(nodes.x, id + 1);
  nodes.y = withRoom(nodes.y, id + 1);
  nodes.name[id] = node && node.name;
  nodes.x[id] = node?.x ?? 0;
  nodes.y[id] = node?.y ?? 0;
  while (nodes.name.at(-1) === null) nodes.name.pop();
}

export function getEdge({ edges }: Graph, id: number): GraphEdge | null {
  if (!edges.flags[id]) return null;
  return {
    from: edges.from[id],
    to: edges.to[id],
    cost: Number.isNaN(edges.cost[id]) ? null : edges.cost[id],
    twoWay: (edges.flags[id] & TWO_WAY) !== 0,
    closed: (edges.flags[id] & CLOSED) !== 0,
    speed: edges.speed[id],
    congestion: edges.congestion[id],
    fromRank: edges.fromRank[id],
    toRank: edges.toRank[id],
  };
}

export function setEdge({ edges }: Graph, id: number, edge: GraphEdge | null): void {
  if (!edge) {
    edges.flags[id] = 0;
    while (edges.flags[edges.length - 1] === 0) edges.length--;
    return;
  }
  checkGraphSize(0, id + 1);
  if (id >= edges.flags.length) {
    edges.flags = withRoom(edges.flags, id + 1);
    for (const key of ['from', 'to', 'fromRank', 'toRank'] as const)
      edges[key] = withRoom(edges[key], id + 1);
    for (const key of ['cost', 'speed', 'congestion'] as const) edges[key] = withRoom(edges[key], id + 1);
  }
  edges.length = Math.max(edges.length, id + 1);
  edges.flags[id] = PRESENT | (edge.twoWay ? TWO_WAY : 0) | (edge.closed ? CLOSED : 0);
  edges.from[id] = edge.from;
  edges.to[id] = edge.to;
  edges.cost[id] = edge.cost ?? NaN;
  edges.speed[id] = edge.speed;
  edges.congestion[id] = edge.congestion;
  edges.fromRank[id] = edge.fromRank;
  edges.toRank[id] = edge.toRank;
}

/** What the edge with this id is unless said otherwise: two-way, and last among both ends' neighbours. */
export function defaultEdge(id: number, from: number, to: number): GraphEdge {
  return {
    from,
    to,
    cost: null,
    twoWay: true,
    closed: false,
    speed: 0,
    congestion: 1,
    fromRank: id,
    toRank: id,
  };
}

/** For importers and generators. The editor changes a map through edits. */
export function addNode(graph: Graph, node: GraphNode): number {
  const id = graph.nodes.name.length;
  setNode(graph, id, node);
  return id;
}

export function addEdge(graph: Graph, from: number, to: number, details: Partial<GraphEdge> = {}): number {
  const id = graph.edges.length;
  setEdge(graph, id, Object.assign(defaultEdge(id, from, to), details));
  return id;
}

export function nodeIds({ nodes }: Graph): number[] {
  const ids: number[] = [];
  for (let id = 0; id < nodes.name.length; id++) if (nodes.name[id] !== null) ids.push(id);
  return ids;
}

export function edgeIds({ edges }: Graph): number[] {
  const ids: number[] = [];
  for (let id = 0; id < edges.length; id++) if (edges.flags[id]) ids.push(id);
  return ids;
}
