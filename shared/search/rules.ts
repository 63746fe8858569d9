import type { AnyMap } from '../maps/document';
import { ALGORITHMS } from './algorithms/catalogue';
import { NUMBER_RANGES, type Rules, type SearchSettings } from './settings';

const USUAL: Rules = {
  neighbours: 'listed',
  ties: 'lower-g',
  goalTest: 'expansion',
  pruning: 'reopen',
  duplicates: 'replace',
  budget: NUMBER_RANGES.budget.initial,
};

/** The rules in force: the usual ones, then the algorithm's, the map's and the user's. */
export function rulesFor(map: AnyMap, { algorithm, rules }: SearchSettings): Rules {
  // Among the many ties on a grid, following the newest entry crosses open ground in a line.
  const forMap: Partial<Rules> = map.kind === 'grid' ? { ties: 'newest' } : {};
  return { ...USUAL, ...ALGORITHMS[algorithm].rules, ...forMap, ...rules };
}
