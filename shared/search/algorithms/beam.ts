import type { Algorithm } from './algorithm';

/** Beam search: breadth first, keeping of each level only the few entries with the lowest h. */
export const beam: Algorithm = {
  heuristic: 'chosen',
  rules: { pruning: 'closed', ties: 'name' },
  choices: { pruning: ['none', 'cycles', 'visited', 'closed'] },
  number: 'beamWidth',
  order: ({ beamWidth }) => ({ kind: 'beam', width: beamWidth }),
  guarantee: () => 'none',
  pseudocode: { take: 'code.take.level', cut: 'code.cut.beam' },
  *search(task, engine) {
    const search = engine.workspace.begin(task);
    const outcome = yield* search.run();
    return outcome.status === 'no-path' && search.cuts > 0 ? { ...outcome, raise: 'beamWidth' } : outcome;
  },
};
