import { withRoom } from '../maps/columns';
import type { GraphGeometry } from './graph-geometry';
import { distance, type Box, type Point } from './view';

// These scan the position columns. That takes about a millisecond for 100,000 nodes, which is less than
// keeping a spatial index in step with a drag.

let scratch = new Int32Array();
/** By node: a bit for each side of the box that it lies beyond. */
let beyond = new Uint8Array();

function room(length: number): Int32Array {
  return (scratch = withRoom(scratch, length));
}

export function nodesIn({ graph, x, y }: GraphGeometry, box: Box): Int32Array {
  const { name } = graph.nodes;
  const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  const nodes = room(name.length);
  let count = 0;
  for (let node = 0; node < name.length; node++) {
    if (x[node] >= left && x[node] <= right && y[node] >= top && y[node] <= bottom && name[node] !== null)
      nodes[count++] = node;
  }
  return nodes.slice(0, count);
}

/** The edges whose ends do not both lie beyond one side of the box. */
export function edgesNear({ graph, x, y }: GraphGeometry, box: Box): Int32Array {
  const { length, flags, from, to } = graph.edges;
  const size = graph.nodes.name.length;
  const sides = (beyond = withRoom(beyond, size));
  const left = box.x;
  const top = box.y;
  const right = left + box.width;
  const bottom = top + box.height;
  for (let node = 0; node < size; node++) {
    sides[node] =
      +(x[node] < left) | (+(x[node] > right) << 1) | (+(y[node] < top) << 2) | (+(y[node] > bottom) << 3);
  }
  const edges = room(length);
  let count = 0;
  for (let edge = 0; edge < length; edge++) {
    if (flags[edge] !== 0 && (sides[from[edge]] & sides[to[edge]]) === 0) edges[count++] = edge;
  }
  return edges.slice(0, count);
}

function square({ x, y }: Point, reach: number): Box {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

function nearest(ids: Int32Array, reach: number, distanceTo: (id: number) => number): number | null {
  let best: number | null = null;
  for (const id of ids) {
    const away = distanceTo(id);
    if (away <= reach) [best, reach] = [id, away];
  }
  return best;
}

/** The nearest node within `reach` of the point, in the world's units. */
export function nodeNear(geometry: GraphGeometry, point: Point, reach: number, except = -1): number | null {
  const nodes = nodesIn(geometry, square(point, reach)).filter((node) => node !== except);
  return nearest(nodes, reach, (node) => distance(geometry.at(node), point));
}

/** The nearest edge within a finger's width of the point, as it is drawn at this scale. */
export function edgeNear(geometry: GraphGeometry, point: Point, scale: number): number | null {
  return nearest(edgesNear(geometry, square(point, 120 / scale)), 9 / scale, (edge) => {
    const curve = geometry.curve(edge, scale);
    return Math.min(...curve.slice(1).map((end, i) => distanceToSegment(point, curve[i], end)));
  });
}

function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const t = Math.max(
    0,
    Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)),
  );
  return distance(point, { x: a.x + t * dx, y: a.y + t * dy });
}
