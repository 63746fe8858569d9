import { plainSearch, type Algorithm } from './algorithm';

/** Greedy best-first search: the entry that looks nearest to the goal first, whatever it cost. */
export const greedy: Algorithm = {
  heuristic: 'chosen',
  rules: { pruning: 'closed', ties: 'name' },
  order: () => ({ kind: 'best', gWeight: 0, hWeight: 1 }),
  guarantee: () => 'some-path',
  pseudocode: { take: 'code.take.h' },
  search: plainSearch,
};
