import { Problem } from '../locales/problem';

export const MAX_CELLS = 8192 * 8192;
export const MAX_NODES = 2_000_000;
export const MAX_EDGES = 10_000_000;
export const MAX_TERRAINS = 65_536;
export const MAX_FILE_BYTES = 500_000_000;

export function checkGridSize(width: number, height: number): void {
  if (width * height > MAX_CELLS) throw new Problem('limit.cells', { width, height });
}

export function checkGraphSize(nodes: number, edges: number): void {
  if (nodes > MAX_NODES) throw new Problem('limit.nodes');
  if (edges > MAX_EDGES) throw new Problem('limit.edges');
}

/** In cells. */
export const MAX_RADIUS = 1000;
