import type { Grid } from '../maps/grid';
import type { Field } from './field';

/** A square of a grid, in cells. Its side is a power of two, and its corner a multiple of that. */
export interface Patch {
  left: number;
  top: number;
  side: number;
}

/** Where to look in a block, as shares of its side, best first. */
const PROBES = [4, 4, 3, 3, 3, 4, 4, 3, 5, 5, 2, 5, 5, 2, 1, 1, 7, 7, 0, 7, 7, 0].map(
  (eighths) => eighths / 8,
);

/** A cell that stands for a block: one near its middle from which a goal can be reached, or −1. */
export function sampleOf({ costs }: Field, grid: Grid, left: number, top: number, side: number): number {
  const width = Math.min(side, grid.width - left);
  const height = Math.min(side, grid.height - top);
  if (left < 0 || top < 0 || width <= 0 || height <= 0) return -1;
  for (let i = 0; i < (side === 1 ? 2 : PROBES.length); i += 2) {
    const cell =
      (top + Math.floor(PROBES[i + 1] * height)) * grid.width + left + Math.floor(PROBES[i] * width);
    if (costs[cell] < Infinity) return cell;
  }
  return -1;
}

/** The fewest cells, as a power of two, that span this many pixels. */
export function cellsSpanning(pixels: number, scale: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(pixels / scale)));
}
