import type { Grid } from '../maps/grid';
import type { Field } from './field';
import { sampleOf, type Patch } from './lattice';

/** A square with more levels than this in it would be drawn as a blot. */
const MOST_LEVELS = 4;
/** A way round a small obstacle is at most this many times the straight way. */
const DETOUR = 1.6;

/** Five numbers for each: x and y of both ends, in cells, and the level. */
export type Segments = number[];

/** The nearest of 1, 2, 5, 10, 20… */
export function roundInterval(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  const digits = rough / power;
  return power * (digits < 1.5 ? 1 : digits < 3.2 ? 2 : digits < 7.1 ? 5 : 10);
}

/**
 * Marching squares over every `stride`th cell, for all multiples of `interval` in one pass.
 *
 * The cost jumps across a wall, and interpolating there would draw every level in between along it. So a
 * contour crosses only a side whose ends are joined by open ground, and stops at any other. That is why
 * this is not d3-contour, whose contours are closed rings.
 */
export function contoursIn(
  field: Field,
  grid: Grid,
  patch: Patch,
  stride: number,
  interval: number,
): Segments {
  const { costs } = field;
  const { width } = grid;
  // A patch has the squares whose lower right corners are in it. The last ones reach the map's border.
  const row = patch.side / stride + 1;
  const samples = new Int32Array(row * row);
  for (let i = 0; i < samples.length; i++) {
    const left = patch.left + ((i % row) - 1) * stride;
    samples[i] = sampleOf(field, grid, left, patch.top + (Math.floor(i / row) - 1) * stride, stride);
  }

  const segments: Segments = [];
  /** Clockwise from the top left. Side k runs from corner k to the next. */
  const corners = new Int32Array(4);
  const crossings = new Float64Array(8);
  for (let i = 0; i < row * (row - 1); i++) {
    if (i % row === row - 1) continue;
    corners[0] = samples[i];
    corners[1] = samples[i + 1];
    corners[2] = samples[i + row + 1];
    corners[3] = samples[i + row];
    let low = Infinity;
    let high = 0;
    for (let k = 0; k < 4; k++) {
      if (corners[k] < 0) continue;
      low = Math.min(low, costs[corners[k]]);
      high = Math.max(high, costs[corners[k]]);
    }
    if (Math.floor(low / interval) >= Math.floor(high / interval)) continue;

    let openSides = 0;
    [low, high] = [Infinity, 0];
    for (let k = 0; k < 4; k++) {
      const a = corners[k];
      const b = corners[(k + 1) & 3];
      if (a < 0 || b < 0 || (stride > 1 && !joined(field, grid, a, b))) continue;
      openSides |= 1 << k;
      low = Math.min(low, costs[a], costs[b]);
      high = Math.max(high, costs[a], costs[b]);
    }
    const first = Math.floor(low / interval) + 1;
    const levels = Math.floor(high / interval) - first + 1;
    if (levels > MOST_LEVELS) continue;

    for (let nth = 0; nth < levels; nth++) {
      const level = (first + nth) * interval;
      let found = 0;
      let lastSide = 0;
      for (let k = 0; k < 4; k++) {
        const a = corners[k];
        const b = corners[(k + 1) & 3];
        if (!(openSides & (1 << k)) || costs[a] < level === costs[b] < level) continue;
        const share = (level - costs[a]) / (costs[b] - costs[a]);
        crossings[found++] = (a % width) * (1 - share) + (b % width) * share + 0.5;
        crossings[found++] = Math.floor(a / width) * (1 - share) + Math.floor(b / width) * share + 0.5;
        lastSide = k;
      }
      if (found === 2 && stride === 1) {
        // Half a cell inwards is the face of the wall.
        crossings[found++] = crossings[0] + (lastSide & 1 ? lastSide - 2 : 0) / 2;
        crossings[found++] = crossings[1] + (lastSide & 1 ? 0 : 1 - lastSide) / 2;
      }
      for (let at = 0; at + 4 <= found; at += 4)
        segments.push(crossings[at], crossings[at + 1], crossings[at + 2], crossings[at + 3], level);
    }
  }
  return segments;
}

/** Whether the costs of two cells differ by no more than the ground between them explains. */
function joined({ costs }: Field, { width, cells, palette }: Grid, a: number, b: number): boolean {
  const dx = (b % width) - (a % width);
  const dy = Math.floor(b / width) - Math.floor(a / width);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  let straight = 0;
  let open = 0;
  for (let step = 0; step <= steps; step++) {
    const cell = a + Math.round((dy * step) / steps) * width + Math.round((dx * step) / steps);
    if (costs[cell] === Infinity) continue;
    straight += palette[cells[cell]].cost;
    open++;
  }
  return Math.abs(costs[a] - costs[b]) <= (DETOUR * (Math.abs(dx) + Math.abs(dy)) * straight) / open;
}
