import { keepsItsBound, plainSearch, type Algorithm } from './algorithm';

/** Weighted A* (Pohl 1970): the lowest g + w × h first. */
export const weightedAstar: Algorithm = {
  heuristic: 'chosen',
  rules: {},
  // With a consistent heuristic the bound holds without reopening (Likhachev, Gordon and Thrun 2003),
  // and on a grid reopening can cost more than the weight saves.
  gridRules: { pruning: 'closed' },
  number: 'weight',
  order: ({ weight }) => ({ kind: 'best', gWeight: 1, hWeight: weight }),
  guarantee: (rules, heuristic) => (keepsItsBound(rules, heuristic) ? 'within-weight' : 'some-path'),
  pseudocode: { take: 'code.take.weighted' },
  search: plainSearch,
};
