import { plainSearch, type Algorithm } from './algorithm';

/** Hill climbing with backtracking: depth first, trying the child with the lowest h first. */
export const hillClimbing: Algorithm = {
  heuristic: 'chosen',
  rules: { pruning: 'closed', ties: 'name' },
  order: () => ({ kind: 'stack', byH: true }),
  guarantee: () => 'some-path',
  pseudocode: { take: 'code.take.hill' },
  search: plainSearch,
};
