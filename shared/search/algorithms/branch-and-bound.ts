import type { Algorithm } from './algorithm';
import { BOUNDED_DEPTH_FIRST } from './dls';

/** Depth-first branch and bound: goes on past each goal, cutting off whatever cannot beat the best so far. */
export const branchAndBound: Algorithm = {
  ...BOUNDED_DEPTH_FIRST,
  choices: { ...BOUNDED_DEPTH_FIRST.choices, goalTest: [] },
  heuristic: 'chosen',
  guarantee: (_rules, { admissible }) => (admissible ? 'cheapest' : 'some-path'),
  pseudocode: {
    take: 'code.take.deepest',
    cut: 'code.cut.best',
    goal: 'code.goal.best',
    end: 'code.end.best',
  },
  *search(task, { workspace }) {
    let best = Infinity;
    const search = workspace.begin(
      task,
      (entry, h) => (workspace.tree.g[entry] + h) * task.space.slack >= best,
    );
    for (;;) {
      const outcome = yield* search.run();
      if (outcome.status !== 'found')
        return outcome.status === 'no-path' && outcome.route ? { ...outcome, status: 'found' } : outcome;
      best = search.routeCost;
      task.listener?.bound(best);
    }
  },
};
