import type { AlgorithmId } from '../settings';
import type { Algorithm } from './algorithm';
import { astar } from './astar';
import { bfs } from './bfs';
import { dfs } from './dfs';
import { greedy } from './greedy';

export const ALGORITHMS: Record<AlgorithmId, Algorithm> = { bfs, dfs, greedy, astar };
