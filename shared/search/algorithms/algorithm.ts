import type { MessageKey } from '../../locales/translate';
import type { Engine } from '../engine';
import type { Outcome, Sliced } from '../frontier-search';
import type { Order } from '../frontiers/frontier';
import type { ChosenHeuristic } from '../heuristics/choices';
import type { NumberName, RuleName, Rules } from '../settings';
import type { Task } from '../workspace';

/**
 * What an algorithm promises, if it ends within its limits. All but `none` find a path if there is one.
 * `within-weight` costs at most the weight times the best. `any-angle` is not bound to the grid's moves,
 * so the grid's optimum says nothing about it.
 */
export type Guarantee = 'cheapest' | 'within-weight' | 'fewest-edges' | 'any-angle' | 'some-path' | 'none';

/** As far as the caller knows. `consistent` implies `admissible`. */
export interface HeuristicFacts {
  admissible: boolean;
  consistent: boolean;
}

export type MapFacts = { kind: 'graph' } | { kind: 'grid'; evenTerrain: boolean };

export interface Algorithm {
  /** Whether it reads the heuristic that the user chose, or the one that it always uses. */
  heuristic: 'chosen' | ChosenHeuristic;
  /** Its own rules, where they differ from the usual ones; and where they differ again on a grid. */
  rules: Partial<Rules>;
  gridRules?: Partial<Rules>;
  /** For the rules of which it can follow only some values, or none but its own. */
  choices?: { [Name in RuleName]?: Rules[Name][] };
  number?: NumberName;
  /** It searches from the goals as well. */
  twoWay?: true;
  /** It searches only from the goals, along reversed edges. Its task's ends are swapped. */
  fromGoals?: true;
  /** An entry may lie many cells from the one that it came from; `anchor` says that its edge names that cell. */
  leaps?: 'parent' | 'anchor';
  order(rules: Rules): Order;
  guarantee(rules: Rules, heuristic: HeuristicFacts): Guarantee;
  /** Why it cannot serve a map. */
  unavailable?(map: MapFacts): MessageKey | null;
  /** The lines of its pseudocode that are its own. */
  pseudocode: Partial<
    Record<'outer' | 'loop' | 'cut' | 'goal' | 'neighbours' | 'add' | 'meet' | 'end', MessageKey>
  > & { take: MessageKey };
  /** A space of its own, in place of the map's. Building it counts as set-up, and may throw a Problem. */
  space?(task: Task, engine: Engine): Task['space'];
  search(task: Task, engine: Engine): Sliced<Outcome>;
}

/** For an algorithm that is the search loop and nothing more. */
export function plainSearch(task: Task, engine: Engine): Sliced<Outcome> {
  return engine.workspace.begin(task).run();
}

/** Whether a best-first search under these rules keeps the promise that its order makes. */
export function keepsItsBound(
  { pruning, goalTest }: Rules,
  { admissible, consistent }: HeuristicFacts,
): boolean {
  return (
    (pruning === 'closed' ? consistent : admissible) && pruning !== 'visited' && goalTest === 'expansion'
  );
}

export function needsEvenGrid(map: MapFacts): MessageKey | null {
  if (map.kind === 'graph') return 'unavailable.graph';
  return map.evenTerrain ? null : 'unavailable.terrain';
}
