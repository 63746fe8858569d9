import { needsEvenGrid, type Algorithm } from './algorithm';
import { astar } from './astar';

/** Jump point search (Harabor and Grastien 2011, 2014): A* on only the cells where a best path may turn. */
export const jps: Algorithm = {
  ...astar,
  choices: { neighbours: [], goalTest: [], pruning: [], duplicates: [] },
  leaps: 'parent',
  unavailable: needsEvenGrid,
  pseudocode: { take: 'code.take.f', neighbours: 'code.neighbours.jump' },
  space: (task, engine) => engine.jumpSpace(task.goals),
};
