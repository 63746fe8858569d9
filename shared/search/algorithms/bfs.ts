import { plainSearch, type Algorithm } from './algorithm';

/** Breadth-first search: the oldest entry first, so paths grow one edge at a time. */
export const bfs: Algorithm = {
  heuristic: 'zero',
  rules: { pruning: 'visited' },
  choices: { ties: [] },
  order: () => ({ kind: 'queue' }),
  // Reopening lets a cheaper way of more edges take the place of the first.
  guarantee: ({ pruning }) => (pruning === 'reopen' ? 'some-path' : 'fewest-edges'),
  pseudocode: { take: 'code.take.oldest' },
  search: plainSearch,
};
