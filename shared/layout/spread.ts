import { EDGE_LENGTH, type Point } from './geometry';

const ROOM = EDGE_LENGTH / 2;
const ASPECT = 1.6;

/** Whether most points share a square of half an edge's length with others. */
export function isCrowded(points: Point[]): boolean {
  // A hash of the square stands for it. There are enough slots that few squares share one.
  const taken = new Uint8Array(points.length * 8);
  let squares = 0;
  for (const { x, y } of points) {
    const hash = Math.imul(Math.floor(x / ROOM), 73_856_093) ^ Math.imul(Math.floor(y / ROOM), 19_349_663);
    const slot = (hash >>> 0) % taken.length;
    squares += 1 - taken[slot];
    taken[slot] = 1;
  }
  return squares * 2 < points.length;
}

/**
 * Gives each point a place of its own on a lattice, keeping their order from left to right and, within
 * each column, from top to bottom. Where all nodes are a few edges apart, distances alone draw one blot.
 */
export function spread(points: Point[]): void {
  const height = Math.ceil(Math.sqrt(points.length / ASPECT));
  const order = orderBy(Float64Array.from(points, ({ x }) => x));
  for (let column = 0; column * height < points.length; column++) {
    const members = order.subarray(column * height, (column + 1) * height);
    orderBy(Float64Array.from(members, (node) => points[node].y)).forEach((member, row) => {
      const point = points[members[member]];
      point.x = column * EDGE_LENGTH;
      // Staggered, so that fewer edges pass straight through other nodes.
      point.y = (row + (column % 2) / 2) * EDGE_LENGTH;
    });
  }
}

/** The indices of the values, in order to within 1/n of their range: a counting sort, which is linear. */
function orderBy(values: Float64Array): Int32Array {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  const scale = (values.length - 1) / (high - low || 1);
  const bucket = (index: number): number => Math.floor((values[index] - low) * scale);
  const next = new Int32Array(values.length + 1);
  for (let index = 0; index < values.length; index++) next[bucket(index) + 1]++;
  for (let index = 0; index < values.length; index++) next[index + 1] += next[index];
  const order = new Int32Array(values.length);
  for (let index = 0; index < values.length; index++) order[next[bucket(index)]++] = index;
  return order;
}
