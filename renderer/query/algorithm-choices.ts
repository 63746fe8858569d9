import { heuristicName } from '#shared/analysis/search-names';
import type { AnyMap } from '#shared/maps/document';
import { countTerrain } from '#shared/maps/grid';
import type { MapFacts } from '#shared/search/algorithms/algorithm';
import { ALGORITHMS } from '#shared/search/algorithms/catalogue';
import { chooseHeuristic, heuristicChoices } from '#shared/search/heuristics/choices';
import { zeroCostEdge } from '#shared/search/incremental/zero-cost';
import { ALGORITHM_IDS, type AlgorithmId, type HeuristicId } from '#shared/search/settings';
import { t } from '../app/appearance.svelte';
import type { Choice } from '../ui/choice';

export const INCREMENTAL = ['dstar-lite', 'lpastar'] as const;

function factsOf(map: AnyMap): MapFacts {
  if (map.kind === 'graph') return { kind: 'graph' };
  const counts = countTerrain(map);
  const costs = new Set(
    map.palette.filter(({ passable }, i) => passable && counts[i] > 0).map(({ cost }) => cost),
  );
  return { kind: 'grid', evenTerrain: costs.size <= 1 };
}

/** Reads every cell of a grid, so it is for a list that is open. */
export function algorithmChoices(map: AnyMap): Choice<AlgorithmId>[] {
  const facts = factsOf(map);
  return ALGORITHM_IDS.map((value) => {
    const reason =
      ALGORITHMS[value].unavailable?.(facts) ??
      (INCREMENTAL.some((id) => id === value) && zeroCostEdge(map) >= 0 ? 'unavailable.freeEdge' : null);
    return {
      value,
      label: t(`algorithm.${value}`),
      about: t(reason ?? `algorithm.${value}.about`),
      disabled: Boolean(reason),
    };
  });
}

export function heuristicOptions(map: AnyMap, goals: number[]): Choice<HeuristicId>[] {
  return [
    {
      value: 'auto',
      label: t('heuristic.auto'),
      about: heuristicName(chooseHeuristic(map, goals, 'auto'), t),
    },
    ...heuristicChoices(map, goals).map((value) => ({ value, label: heuristicName(value, t) })),
  ];
}
