import type { GraphGeometry } from './graph-geometry';
import { distance, type Box, type Point } from './view';

// These scan the position columns. That takes about a millisecond for 100,000 nodes, which is less than
// keeping a spatial index in step with a drag.

export function nodesIn({ graph, x, y }: GraphGeometry, box: Box): number[] {
  const { name } = graph.nodes;
  const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  const nodes: number[] = [];
  for (let node = 0; node < name.length; node++) {
    if (x[node] >= left && x[node] <= right && y[node] >= top && y[node] <= bottom && name[node] !== null)
      nodes.push(node);
  }
  return nodes;
}

/** The edges whose ends do not both lie beyond one side of the box. */
export function edgesNear({ graph, x, y }: GraphGeometry, box: Box): number[] {
  const { length, flags, from, to } = graph.edges;
  const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  const edges: number[] = [];
  for (let edge = 0; edge < length; edge++) {
    const a = from[edge];
    const b = to[edge];
    if (!flags[edge] || (x[a] < left && x[b] < left) || (x[a] > right && x[b] > right)) continue;
    if ((y[a] >= top || y[b] >= top) && (y[a] <= bottom || y[b] <= bottom)) edges.push(edge);
  }
  return edges;
}

function square({ x, y }: Point, reach: number): Box {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

function nearest(ids: number[], reach: number, distanceTo: (id: number) => number): number | null {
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
