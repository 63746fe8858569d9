import { TwoWaySearch, TWO_WAY_CHOICES } from '../two-way';
import type { Algorithm } from './algorithm';

/** Bidirectional A* (Pohl 1971). Any path not yet seen costs at least the lowest f on either side. */
export const biAstar: Algorithm = {
  heuristic: 'chosen',
  rules: {},
  choices: TWO_WAY_CHOICES,
  twoWay: true,
  order: () => ({ kind: 'best', gWeight: 1, hWeight: 1 }),
  guarantee: (_rules, { admissible }) => (admissible ? 'cheapest' : 'some-path'),
  pseudocode: { loop: 'code.while.max', take: 'code.take.turnF', meet: 'code.meet', end: 'code.end.meeting' },
  search(task, engine) {
    const search = new TwoWaySearch(task, engine);
    return search.run({
      isOver: () => search.cannotImprove(Math.max(search.lowestKey(0), search.lowestKey(1))),
      changesSide: () => true,
    });
  },
};
