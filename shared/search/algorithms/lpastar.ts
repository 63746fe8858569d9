import type { Engine } from '../engine';
import type { Outcome, Sliced } from '../frontier-search';
import { nameOrder } from '../frontiers/ties';
import { Estimates } from '../incremental/estimates';
import { IncrementalSearch } from '../incremental/incremental-search';
import { refuseZeroCosts } from '../incremental/zero-cost';
import type { Task } from '../workspace';
import type { Algorithm } from './algorithm';
import { astar } from './astar';

export function firstSearch(task: Task, engine: Engine, fromGoals: boolean): Sliced<Outcome> {
  const { map, space, heuristic, rules, listener } = task;
  return new IncrementalSearch({
    estimates: engine.derive('estimates', () => new Estimates(space.size)).clear(),
    space,
    heuristic,
    roots: task.starts,
    targets: task.goals,
    fromGoals,
    higherGFirst: rules.ties === 'higher-g',
    byName: nameOrder(map),
    listener,
  }).run(rules.budget + space.size);
}

/** Lifelong Planning A* (Koenig, Likhachev and Furcy 2004). Its first search expands what A* would. */
export const lpastar: Algorithm = {
  ...astar,
  gridRules: { ties: 'higher-g' },
  choices: { ties: ['lower-g', 'higher-g'], goalTest: [], pruning: [], duplicates: [] },
  pseudocode: { take: 'code.take.rhs', neighbours: 'code.neighbours.settle', add: 'code.add.rhs' },
  space(task, engine) {
    refuseZeroCosts(engine);
    return task.space;
  },
  search: (task, engine) => firstSearch(task, engine, false),
};
