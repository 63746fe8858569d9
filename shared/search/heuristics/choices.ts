import { Problem } from '../../locales/problem';
import type { AnyMap } from '../../maps/document';
import { tablesFor } from '../../maps/tables';
import type { HeuristicId } from '../settings';
import type { Metric } from './graph-distance';
import { PLANE_METRICS } from './grid-distance';

/** A heuristic by its own name: `auto` and a bare `table` have been worked out. */
export type ChosenHeuristic = Exclude<HeuristicId, 'auto' | 'table'>;

function metricsFor(map: AnyMap): readonly Metric[] {
  if (map.kind === 'grid' || map.positions === 'planar') return PLANE_METRICS;
  return map.positions === 'geographic' ? ['great-circle'] : [];
}

/** The heuristics that have a meaning on this map for these goals. */
export function heuristicChoices(map: AnyMap, goals: number[]): ChosenHeuristic[] {
  const tables = map.kind === 'graph' ? tablesFor(map, goals) : [];
  return [
    ...tables.map(({ name }) => `table:${name}` as const),
    ...metricsFor(map),
    'landmarks',
    'learned',
    'zero',
  ];
}

/** The best-informed heuristic that is certain not to overestimate. */
export function safeHeuristic(map: AnyMap): ChosenHeuristic {
  if (map.kind === 'grid') return map.moves === '4' ? 'manhattan' : 'octile';
  return ({ schematic: 'zero', planar: 'euclidean', geographic: 'great-circle' } as const)[map.positions];
}

export function chooseHeuristic(map: AnyMap, goals: number[], id: HeuristicId): ChosenHeuristic {
  const choices = heuristicChoices(map, goals);
  const table = choices.find((choice) => choice.startsWith('table:'));
  if (id === 'auto') return table ?? safeHeuristic(map);
  const chosen = id === 'table' ? table : choices.find((choice) => choice === id);
  if (chosen) return chosen;
  if (id === 'table') throw new Problem('heuristic.noTable');
  if (id.startsWith('table:'))
    throw new Problem('heuristic.noSuchTable', { name: id.slice('table:'.length) });
  throw new Problem('heuristic.unsuited', { name: id, choices: choices.join(', ') });
}

/** For a search from the goals. A table estimates the way to them and says nothing about the way from the start. */
export function backwardHeuristic<Id extends HeuristicId>(map: AnyMap, wanted: Id): Id | ChosenHeuristic {
  return wanted.startsWith('table') ? safeHeuristic(map) : wanted;
}
