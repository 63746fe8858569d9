import { hops, type Component } from './components';
import type { Point } from './geometry';

const POWER_ITERATIONS = 100;

/**
 * Positions whose distances follow the number of edges between nodes, at no particular scale, in time
 * linear in the size of the graph. Brandes and Pich, "Eigensolver Methods for Progressive
 * Multidimensional Scaling of Large Data" (2006).
 */
export function pivotMds(component: Component, pivots: number): Point[] {
  const columns = centredDistances(component, Math.min(pivots, component.ids.length));
  const products = columns.map((a) => Float64Array.from(columns, (b) => dot(a, b)));
  const first = leadingAxis(products, null);
  const [x, y] = [first, leadingAxis(products, first)].map((axis) => {
    const coordinates = new Float64Array(component.ids.length);
    columns.forEach((column, pivot) => {
      for (let node = 0; node < column.length; node++) coordinates[node] += column[node] * axis[pivot];
    });
    // Projecting stretches an axis by its eigenvalue, where distances call for the square root.
    const stretch = dot(coordinates, coordinates) ** 0.25 || 1;
    return coordinates.map((coordinate) => coordinate / stretch);
  });
  const points: Point[] = [];
  for (let node = 0; node < x.length; node++) points.push({ x: x[node], y: y[node] });
  return points;
}

/** Squared distances from each pivot, doubly centred. Each pivot is the node farthest from those before. */
function centredDistances(component: Component, pivots: number): Float64Array[] {
  const size = component.ids.length;
  const nearest = new Float64Array(size).fill(Infinity);
  const rowMeans = new Float64Array(size);
  const columns: Float64Array[] = [];
  for (let pivot = 0; columns.length < pivots;) {
    const column = new Float64Array(hops(component, pivot));
    let sum = 0;
    for (let node = 0; node < size; node++) {
      sum += column[node] *= column[node];
      nearest[node] = Math.min(nearest[node], column[node]);
    }
    const mean = sum / size;
    for (let node = 0; node < size; node++) {
      if (nearest[node] > nearest[pivot]) pivot = node;
      column[node] -= mean;
      rowMeans[node] += column[node] / pivots;
    }
    columns.push(column);
  }
  for (const column of columns) for (let node = 0; node < size; node++) column[node] -= rowMeans[node];
  return columns;
}

/** The leading eigenvector of a symmetric matrix, among those at right angles to `other`. */
function leadingAxis(matrix: Float64Array[], other: Float64Array | null): Float64Array {
  const axis = Float64Array.from(matrix, (_, index) => Math.sin(index * (other ? 2 : 1) + 1));
  const next = axis.slice();
  for (let round = 0; round < POWER_ITERATIONS; round++) {
    for (let index = 0; index < axis.length; index++) next[index] = dot(matrix[index], axis);
    const overlap = other ? dot(next, other) : 0;
    if (other) for (let index = 0; index < axis.length; index++) next[index] -= overlap * other[index];
    const length = Math.sqrt(dot(next, next)) || 1;
    for (let index = 0; index < axis.length; index++) axis[index] = next[index] / length;
  }
  return axis;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}
