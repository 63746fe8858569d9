import { plainSearch, type Algorithm } from './algorithm';

/** Depth-first search, in the order of the recursive formulation but on a stack of its own. */
export const dfs: Algorithm = {
  heuristic: 'zero',
  rules: { pruning: 'closed' },
  choices: { ties: [] },
  order: () => ({ kind: 'stack', byH: false }),
  guarantee: () => 'some-path',
  pseudocode: { take: 'code.take.deepest' },
  search: plainSearch,
};
