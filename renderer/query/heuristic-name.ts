import type { ChosenHeuristic } from '#shared/search/heuristics/choices';
import type { HeuristicId } from '#shared/search/settings';
import { t } from '../app/appearance.svelte';

export function heuristicName(id: HeuristicId): string {
  if (id.startsWith('table')) return t('heuristic.table', { name: id.slice('table:'.length) });
  return t(`heuristic.${id as Exclude<ChosenHeuristic, `table:${string}`>}`);
}
