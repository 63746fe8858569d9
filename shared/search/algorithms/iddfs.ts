import type { Algorithm } from './algorithm';
import { beginLimited, BOUNDED_DEPTH_FIRST } from './dls';

/** Iterative deepening (Korf 1985): depth-limited search with the limits 0, 1, 2… */
export const iddfs: Algorithm = {
  ...BOUNDED_DEPTH_FIRST,
  heuristic: 'zero',
  guarantee: () => 'fewest-edges',
  pseudocode: {
    outer: 'code.outer.depth',
    take: 'code.take.deepest',
    cut: 'code.cut.depth',
    end: 'code.end.depth',
  },
  *search(task, engine) {
    let limit = 0;
    const search = beginLimited(task, engine.workspace, () => limit);
    for (;;) {
      const outcome = yield* search.run();
      if (outcome.status !== 'no-path' || search.cuts === 0) return outcome;
      search.restart(task.starts, ++limit);
      yield;
    }
  },
};
