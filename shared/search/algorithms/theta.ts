import type { Grid } from '../../maps/grid';
import { AnyAngleSpace } from '../spaces/any-angle-space';
import { needsEvenGrid, type Algorithm } from './algorithm';
import { astar } from './astar';

/** Theta* (Nash, Daniel, Koenig and Felner 2007): A* in which a path runs straight to any cell in sight. */
export const theta: Algorithm = {
  ...astar,
  heuristic: 'euclidean',
  rules: { pruning: 'closed' },
  choices: { neighbours: [], goalTest: [], pruning: [], duplicates: [] },
  leaps: 'anchor',
  guarantee: () => 'any-angle',
  unavailable: needsEvenGrid,
  pseudocode: { take: 'code.take.f', add: 'code.add.sight' },
  space: (task, engine) =>
    new AnyAngleSpace(engine.gridMoves(task.map as Grid), engine.workspace.reachedPlaces(task.space.size)),
};
