import type { Algorithm } from './algorithm';
import { firstSearch, lpastar } from './lpastar';

/** D* Lite (Koenig and Likhachev 2002): LPA* from the goals, so that the start is free to move. */
export const dstarLite: Algorithm = {
  ...lpastar,
  fromGoals: true,
  pseudocode: { ...lpastar.pseudocode, goal: 'code.goal.start', neighbours: 'code.neighbours.settleBack' },
  search: (task, engine) => firstSearch(task, engine, true),
};
