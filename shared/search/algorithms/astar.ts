import { plainSearch, type Algorithm } from './algorithm';

/** A* (Hart, Nilsson and Raphael 1968): the lowest f = g + h first. */
export const astar: Algorithm = {
  informed: true,
  rules: {},
  order: () => ({ kind: 'best', gWeight: 1, hWeight: 1 }),
  guarantee({ pruning, goalTest }, { admissible, consistent }) {
    const heuristicSuffices = pruning === 'closed' ? consistent : admissible;
    return heuristicSuffices && pruning !== 'visited' && goalTest === 'expansion' ? 'cheapest' : 'some-path';
  },
  pseudocode: { take: 'code.take.f' },
  search: plainSearch,
};
