import { TwoWaySearch } from '../two-way';
import type { Algorithm } from './algorithm';
import { biAstar } from './bi-astar';

/** Bidirectional Dijkstra. Any path not yet seen costs at least the two sides' lowest g together. */
export const biDijkstra: Algorithm = {
  ...biAstar,
  heuristic: 'zero',
  pseudocode: { ...biAstar.pseudocode, loop: 'code.while.sum', take: 'code.take.turnG' },
  search(task, engine) {
    const search = new TwoWaySearch(task, engine);
    return search.run({
      isOver: () => search.cannotImprove(search.lowestKey(0) + search.lowestKey(1)),
      changesSide: () => true,
    });
  },
};
