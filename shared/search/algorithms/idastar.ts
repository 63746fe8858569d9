import { keepsItsBound, type Algorithm } from './algorithm';
import { BOUNDED_DEPTH_FIRST } from './dls';

/** IDA* (Korf 1985): depth first within a bound on f, which then rises to the lowest f that exceeded it. */
export const idastar: Algorithm = {
  ...BOUNDED_DEPTH_FIRST,
  heuristic: 'chosen',
  guarantee: (rules, heuristic) => (keepsItsBound(rules, heuristic) ? 'cheapest' : 'some-path'),
  pseudocode: { outer: 'code.outer.f', take: 'code.take.deepest', cut: 'code.cut.f', end: 'code.end.f' },
  *search(task, { workspace }) {
    let bound = task.heuristic.estimate(task.starts[0]);
    let next = Infinity;
    const search = workspace.begin(task, (entry, h) => {
      const f = workspace.tree.g[entry] + h;
      if (f <= bound * task.space.slack && f < Infinity) return false;
      next = Math.min(next, f);
      return true;
    });
    task.listener?.bound(bound);
    for (;;) {
      const outcome = yield* search.run();
      if (outcome.status !== 'no-path' || next === Infinity) return outcome;
      [bound, next] = [next, Infinity];
      search.restart(task.starts, bound);
      yield;
    }
  },
};
