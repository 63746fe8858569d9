import type { Edit } from '../maps/edits';
import { edgeIds, nodeIds, type Graph } from '../maps/graph';
import { distance, type Box, type Point } from './view';

/** Geographic maps are drawn in spherical Mercator, in metres at the equator. */
const METRES_A_DEGREE = (6_378_137 * Math.PI) / 180;
const LAST_LATITUDE = 89.9;
const MOST_MOVED = 1000;
const FULL_RADIUS = 12;
/** Screen pixels between neighbouring parallel edges, at their middle. */
const LANE = 26;
/** A new graph's edges are about this long. */
export const USUAL_EDGE = 100;

/** Where a graph's nodes and edges are drawn, in the world's units. Kept in step with edits. */
export class GraphGeometry {
  x!: Float64Array;
  y!: Float64Array;
  /** The median length of an edge, as of the last `measure`, so that dragging a node resizes nothing. */
  spacing = USUAL_EDGE;
  /** The nodes that have been moved lately, and a number that rises at any other change. */
  readonly moved = new Set<number>();
  version = 0;
  private lanes: Float32Array | null = null;

  constructor(readonly graph: Graph) {
    this.project();
    this.measure();
  }

  edited(edit: Edit): void {
    if (edit.type === 'node' && !this.moved.has(edit.id)) {
      if (this.moved.size >= MOST_MOVED) this.moved.clear();
      this.moved.add(edit.id);
      this.version++;
    } else if (edit.type === 'edge') this.version++;

    if (edit.type === 'edge' || this.dodges) this.lanes = null;
    if (edit.type === 'node' && this.graph.positions === 'geographic' && edit.id < this.x.length)
      this.projectNode(edit.id);
    else if (edit.type !== 'document' && edit.type !== 'edge') this.project();
  }

  measure(): void {
    const { from, to } = this.graph.edges;
    const edges = edgeIds(this.graph);
    const stride = Math.ceil(edges.length / 1000);
    const lengths = edges
      .filter((_, i) => i % stride === 0)
      .map((edge) => distance(this.at(from[edge]), this.at(to[edge])))
      .filter((length) => length > 0)
      .sort((a, b) => a - b);
    this.spacing = lengths[lengths.length >> 1] ?? USUAL_EDGE;
  }

  at(node: number): Point {
    return { x: this.x[node], y: this.y[node] };
  }

  /** The position to store for a node that is drawn at this point. */
  positionOf({ x, y }: Point): Point {
    if (this.graph.positions !== 'geographic') {
      const digits = Math.min(15, Math.max(0, 3 - Math.floor(Math.log10(this.spacing))));
      return { x: Number(x.toFixed(digits)) + 0, y: Number(y.toFixed(digits)) + 0 };
    }
    const latitude = (Math.atan(Math.sinh((-y / METRES_A_DEGREE) * (Math.PI / 180))) * 180) / Math.PI;
    return { x: Math.max(-180, Math.min(180, x / METRES_A_DEGREE)), y: latitude };
  }

  bounds(nodes = nodeIds(this.graph)): Box {
    if (nodes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const node of nodes) {
      left = Math.min(left, this.x[node]);
      right = Math.max(right, this.x[node]);
      top = Math.min(top, this.y[node]);
      bottom = Math.max(bottom, this.y[node]);
    }
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** A node's radius in screen pixels: it shrinks as the map gets crowded. */
  radius(scale: number): number {
    return Math.max(1, Math.min(FULL_RADIUS, this.spacing * scale * 0.16));
  }

  /** 0 for a lone edge; edges between the same two nodes fan out, and loops nest. */
  laneOf(edge: number): number {
    return (this.lanes ??= this.assignLanes())[edge];
  }

  /** An edge's line from the middle of one node to the middle of the other. */
  curve(edge: number, scale: number): Point[] {
    const { from, to } = this.graph.edges;
    const [a, b] = [this.at(from[edge]), this.at(to[edge])];
    const lane = this.laneOf(edge);
    const unit = this.radius(scale) / FULL_RADIUS / scale;
    if (from[edge] === to[edge]) {
      const radius = (17 + lane * 12) * unit;
      return sampled(24, (t) => ({
        x: a.x - radius * Math.sin(2 * Math.PI * t),
        y: a.y - radius * (1 - Math.cos(2 * Math.PI * t)),
      }));
    }
    if (lane === 0) return [a, b];
    const bulge = (4 * lane * LANE * unit) / (distance(a, b) || 1);
    return sampled(16, (t) => ({
      x: a.x + (b.x - a.x) * t + (b.y - a.y) * bulge * t * (1 - t),
      y: a.y + (b.y - a.y) * t - (b.x - a.x) * bulge * t * (1 - t),
    }));
  }

  private project(): void {
    const { nodes, positions } = this.graph;
    const flat = positions !== 'geographic';
    this.x = flat ? nodes.x : new Float64Array(nodes.x.length);
    this.y = flat ? nodes.y : new Float64Array(nodes.y.length);
    for (let node = 0; !flat && node < nodes.name.length; node++) this.projectNode(node);
  }

  private projectNode(node: number): void {
    const latitude = Math.max(-LAST_LATITUDE, Math.min(LAST_LATITUDE, this.graph.nodes.y[node]));
    this.x[node] = this.graph.nodes.x[node] * METRES_A_DEGREE;
    this.y[node] = -Math.asinh(Math.tan((latitude * Math.PI) / 180)) * (180 / Math.PI) * METRES_A_DEGREE;
  }

  /** Chains the edges by their lower end, so that twins are found with no hashing. */
  private assignLanes(): Float32Array {
    const { length, flags, from, to } = this.graph.edges;
    const size = this.graph.nodes.name.length;
    const lanes = new Float32Array(length);
    const head = new Int32Array(size).fill(-1);
    const next = new Int32Array(length);
    for (let edge = length - 1; edge >= 0; edge--) {
      if (!flags[edge]) continue;
      const low = Math.min(from[edge], to[edge]);
      next[edge] = head[low];
      head[low] = edge;
    }
    const twins = new Int32Array(size);
    for (let low = 0; low < size; low++) {
      const high = (edge: number): number => Math.max(from[edge], to[edge]);
      for (let edge = head[low]; edge >= 0; edge = next[edge]) lanes[edge] = twins[high(edge)]++;
      for (let edge = head[low]; edge >= 0; edge = next[edge]) {
        if (high(edge) !== low)
          lanes[edge] = (lanes[edge] - (twins[high(edge)] - 1) / 2) * (from[edge] === low ? 1 : -1);
      }
      for (let edge = head[low]; edge >= 0; edge = next[edge]) twins[high(edge)] = 0;
    }
    for (let edge = 0; edge < length && this.dodges; edge++)
      if (flags[edge] && from[edge] !== to[edge]) lanes[edge] ||= this.laneRound(from[edge], to[edge]);
    return lanes;
  }

  /** In a graph that is small enough to be read, an edge bends round a node that it would seem to end at. */
  private get dodges(): boolean {
    return (
      this.graph.nodes.name.length <= 150 &&
      this.graph.edges.length <= 600 &&
      this.graph.positions !== 'geographic'
    );
  }

  private laneRound(a: number, b: number): number {
    const { x, y } = this;
    const [dx, dy] = [x[b] - x[a], y[b] - y[a]];
    const length = Math.hypot(dx, dy);
    const reach = Math.min(this.spacing, length) * 0.09;
    for (const node of nodeIds(this.graph)) {
      const along = ((x[node] - x[a]) * dx + (y[node] - y[a]) * dy) / length;
      const aside = ((x[node] - x[a]) * dy - (y[node] - y[a]) * dx) / length;
      if (along > 2 * reach && along < length - 2 * reach && Math.abs(aside) < reach)
        return aside > 0 ? -1.5 : 1.5;
    }
    return 0;
  }
}

function sampled(pieces: number, pointAt: (t: number) => Point): Point[] {
  return Array.from({ length: pieces + 1 }, (_, i) => pointAt(i / pieces));
}

/** The point this share of the way along a curve's pieces. */
export function along(curve: Point[], share: number): Point {
  const position = share * (curve.length - 1);
  const i = Math.min(curve.length - 2, Math.floor(position));
  const t = position - i;
  return {
    x: curve[i].x + (curve[i + 1].x - curve[i].x) * t,
    y: curve[i].y + (curve[i + 1].y - curve[i].y) * t,
  };
}
