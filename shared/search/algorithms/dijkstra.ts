import type { Algorithm } from './algorithm';
import { astar } from './astar';

/** Dijkstra's algorithm, or uniform-cost search: A* with h = 0. */
export const dijkstra: Algorithm = { ...astar, heuristic: 'zero', pseudocode: { take: 'code.take.g' } };
