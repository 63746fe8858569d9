import type { AlgorithmId } from '../settings';
import type { Algorithm } from './algorithm';
import { astar } from './astar';
import { beam } from './beam';
import { bfs } from './bfs';
import { biAstar } from './bi-astar';
import { biBfs } from './bi-bfs';
import { biDijkstra } from './bi-dijkstra';
import { branchAndBound } from './branch-and-bound';
import { dfs } from './dfs';
import { dijkstra } from './dijkstra';
import { dls } from './dls';
import { dstarLite } from './dstar-lite';
import { greedy } from './greedy';
import { hillClimbing } from './hill-climbing';
import { idastar } from './idastar';
import { iddfs } from './iddfs';
import { jps } from './jps';
import { lpastar } from './lpastar';
import { theta } from './theta';
import { weightedAstar } from './weighted-astar';

export const ALGORITHMS: Record<AlgorithmId, Algorithm> = {
  bfs,
  dfs,
  greedy,
  astar,
  dijkstra,
  'weighted-astar': weightedAstar,
  'hill-climbing': hillClimbing,
  beam,
  'branch-and-bound': branchAndBound,
  dls,
  iddfs,
  idastar,
  'bi-bfs': biBfs,
  'bi-dijkstra': biDijkstra,
  'bi-astar': biAstar,
  jps,
  theta,
  lpastar,
  'dstar-lite': dstarLite,
};
