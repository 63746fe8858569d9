import type { MessageKey } from '../../locales/translate';
import type { Outcome, Sliced } from '../frontier-search';
import type { Order } from '../frontiers/frontier';
import type { Rules } from '../settings';
import type { Task, Workspace } from '../workspace';

/** What an algorithm promises of the path that it returns. Each of these implies the last. */
export type Guarantee = 'cheapest' | 'fewest-edges' | 'some-path';

export interface Algorithm {
  /** Whether it reads a heuristic. */
  informed: boolean;
  /** Its own rules, where they differ from the usual ones on a graph. */
  rules: Partial<Rules>;
  order(rules: Rules): Order;
  /** `admissible` is as far as the caller knows; `consistent` implies it. */
  guarantee(rules: Rules, heuristic: { admissible: boolean; consistent: boolean }): Guarantee;
  /** The lines that choose an entry and record a neighbour; the rest is the same for all. */
  pseudocode: { take: MessageKey };
  search(task: Task, workspace: Workspace): Sliced<Outcome>;
}

/** For an algorithm that is the search loop and nothing more. */
export function plainSearch(task: Task, workspace: Workspace): Sliced<Outcome> {
  return workspace.begin(task).run();
}
