import type { Grid } from '../../maps/grid';
import { JumpSpace } from '../spaces/jump-space';
import { JumpTable } from '../spaces/jump-table';
import { needsEvenGrid, type Algorithm } from './algorithm';
import { astar } from './astar';

/** Jump point search (Harabor and Grastien 2011, 2014): A* on only the cells where a best path may turn. */
export const jps: Algorithm = {
  ...astar,
  choices: { neighbours: [], goalTest: [], pruning: [], duplicates: [] },
  leaps: 'parent',
  unavailable: needsEvenGrid,
  pseudocode: { take: 'code.take.f', neighbours: 'code.neighbours.jump' },
  space(task, engine) {
    const moves = engine.gridMoves(task.map as Grid);
    return engine.derive('jumps', () => new JumpSpace(moves, new JumpTable(moves))).towards(task.goals);
  },
};
