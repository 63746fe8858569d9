import { TwoWaySearch, TWO_WAY_CHOICES } from '../two-way';
import type { Algorithm } from './algorithm';

/** Bidirectional BFS. The sides take turns by whole layers: only then is the first meeting a shortest one. */
export const biBfs: Algorithm = {
  heuristic: 'zero',
  rules: { pruning: 'visited' },
  choices: { ...TWO_WAY_CHOICES, ties: [] },
  twoWay: true,
  order: () => ({ kind: 'queue' }),
  guarantee: () => 'fewest-edges',
  pseudocode: {
    loop: 'code.while.apart',
    take: 'code.take.layer',
    meet: 'code.meet',
    end: 'code.end.meeting',
  },
  search(task, engine) {
    const search = new TwoWaySearch(task, engine);
    let layerEnd = search.sides[0].generated;
    return search.run({
      isOver: () => search.best < Infinity,
      changesSide(side, other) {
        if (side.expanded < layerEnd) return false;
        layerEnd = other.generated;
        return true;
      },
    });
  },
};
