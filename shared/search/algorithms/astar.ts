import { keepsItsBound, plainSearch, type Algorithm } from './algorithm';

/** A* (Hart, Nilsson and Raphael 1968): the lowest f = g + h first. */
export const astar: Algorithm = {
  heuristic: 'chosen',
  rules: {},
  order: () => ({ kind: 'best', gWeight: 1, hWeight: 1 }),
  guarantee: (rules, heuristic) => (keepsItsBound(rules, heuristic) ? 'cheapest' : 'some-path'),
  pseudocode: { take: 'code.take.f' },
  search: plainSearch,
};
