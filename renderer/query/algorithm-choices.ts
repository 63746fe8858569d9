import type { AnyMap } from '#shared/maps/document';
import { countTerrain } from '#shared/maps/grid';
import type { MapFacts } from '#shared/search/algorithms/algorithm';
import { ALGORITHMS } from '#shared/search/algorithms/catalogue';
import { rulesFor } from '#shared/search/rules';
import { ALGORITHM_IDS, type AlgorithmId, type SearchSettings } from '#shared/search/settings';
import { t } from '../app/appearance.svelte';
import type { Choice } from '../ui/choice';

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
    const reason = ALGORITHMS[value].unavailable?.(facts);
    return {
      value,
      label: t(`algorithm.${value}`),
      about: t(reason ?? `algorithm.${value}.about`),
      disabled: Boolean(reason),
    };
  });
}

/** With the number that tunes it, if it has one. */
export function algorithmName(search: SearchSettings): string {
  const { number } = ALGORITHMS[search.algorithm];
  const name = t(`algorithm.${search.algorithm}`);
  return number ? `${name} ${number === 'weight' ? '×' : '≤ '}${rulesFor('graph', search)[number]}` : name;
}
