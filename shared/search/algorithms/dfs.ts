import { plainSearch, type Algorithm } from './algorithm';

/** Depth-first search, in the order of the recursive formulation but on a stack of its own. */
export const dfs: Algorithm = {
  informed: false,
  rules: { pruning: 'closed' },
  order: () => ({ kind: 'stack' }),
  guarantee: () => 'some-path',
  pseudocode: { take: 'code.take.deepest' },
  search: plainSearch,
};
