import type { Link } from './components';

export interface Point {
  x: number;
  y: number;
}

export const EDGE_LENGTH = 100;

export function countCrossings(points: Point[], links: Link[]): number {
  const side = (a: number, b: number, c: number): number =>
    (points[b].x - points[a].x) * (points[c].y - points[a].y) -
    (points[b].y - points[a].y) * (points[c].x - points[a].x);
  let crossings = 0;
  links.forEach(([a, b], index) => {
    for (let other = 0; other < index; other++) {
      const [c, d] = links[other];
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) crossings++;
    }
  });
  return crossings;
}

/** How often a link passes so near a node that it seems to end there. */
export function countGrazes(points: Point[], links: Link[]): number {
  let grazes = 0;
  for (const [a, b] of links) {
    const [dx, dy] = [points[b].x - points[a].x, points[b].y - points[a].y];
    points.forEach((point, node) => {
      const [x, y] = [point.x - points[a].x, point.y - points[a].y];
      const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy)));
      if (node !== a && node !== b && Math.hypot(x - along * dx, y - along * dy) < EDGE_LENGTH / 4) grazes++;
    });
  }
  return grazes;
}

/** Scales the points so that the median link has the usual length. */
export function normaliseLength(points: Point[], links: Link[]): void {
  const lengths = Float64Array.from(links, ([a, b]) =>
    Math.hypot(points[a].x - points[b].x, points[a].y - points[b].y),
  );
  const scale = EDGE_LENGTH / (lengths.sort()[lengths.length >> 1] || EDGE_LENGTH);
  for (const point of points) {
    point.x *= scale;
    point.y *= scale;
  }
}

/** Turns the points so that they lie widest from left to right, as a screen does, with the first on the left. */
export function layFlat(points: Point[]): void {
  const mean = (measure: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + measure(point), 0) / points.length;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      2 * mean(({ x, y }) => (x - cx) * (y - cy)),
      mean(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const mirror = (points[0].x - cx) * cos + (points[0].y - cy) * sin > 0 ? -1 : 1;
  for (const point of points) {
    const [x, y] = [point.x - cx, point.y - cy];
    point.x = (x * cos + y * sin) * mirror;
    point.y = y * cos - x * sin;
  }
}

/** Moves drawings so that they stand in rows, in the order given, from the origin. */
export function pack(drawings: Point[][]): void {
  const boxes = drawings.map((points) => {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y } of points) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    return { points, left, top, width: right - left + EDGE_LENGTH, height: bottom - top + EDGE_LENGTH };
  });
  const area = boxes.reduce((sum, { width, height }) => sum + width * height, 0);
  const rowWidth = boxes.reduce((widest, { width }) => Math.max(widest, width), Math.sqrt(area * 1.6));
  let [x, y, rowHeight] = [0, 0, 0];
  for (const { points, left, top, width, height } of boxes) {
    if (x + width > rowWidth) [x, y, rowHeight] = [0, y + rowHeight, 0];
    for (const point of points) {
      point.x += x - left;
      point.y += y - top;
    }
    x += width;
    rowHeight = Math.max(rowHeight, height);
  }
}
