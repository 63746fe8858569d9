import type { FrontierSearch } from '../frontier-search';
import type { Task, Workspace } from '../workspace';
import type { Algorithm } from './algorithm';

/** What the bounded depth-first searches share. They remember no more than the current path. */
export const BOUNDED_DEPTH_FIRST = {
  rules: { pruning: 'cycles' },
  choices: { pruning: ['none', 'cycles'], ties: [], duplicates: [] },
  order: () => ({ kind: 'stack', byH: false }),
} satisfies Partial<Algorithm>;

/** A search that tests an entry at the limit for the goal, and does not expand it. */
export function beginLimited(task: Task, workspace: Workspace, limit: () => number): FrontierSearch {
  const { tree } = workspace;
  // Depth first, a branch's number is its depth.
  const search = workspace.begin(
    task,
    (entry) => tree.parent[entry] + 1 >= limit() && !search.isGoal(tree.place[entry]),
  );
  task.listener?.bound(limit());
  return search;
}

/** Depth-limited search. */
export const dls: Algorithm = {
  ...BOUNDED_DEPTH_FIRST,
  heuristic: 'zero',
  number: 'depthLimit',
  guarantee: () => 'some-path',
  pseudocode: { take: 'code.take.deepest', cut: 'code.cut.depth' },
  *search(task, engine) {
    const search = beginLimited(task, engine.workspace, () => task.rules.depthLimit);
    const outcome = yield* search.run();
    return outcome.status === 'no-path' && search.cuts > 0
      ? { ...outcome, status: 'limit', raise: 'depthLimit' }
      : outcome;
  },
};
