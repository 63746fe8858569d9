import { formatCost } from '../locales/numbers';
import type { MessageKey, Translate } from '../locales/translate';
import type { AnyMap, MapDocument } from '../maps/document';
import { placeName } from '../maps/places';
import { unusedName } from '../maps/names';
import type { Progress } from '../scene/showing';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import { backwardHeuristic, chooseHeuristic, type ChosenHeuristic } from '../search/heuristics/choices';
import { rulesFor } from '../search/rules';
import { RULE_NAMES, type HeuristicId, type SearchSettings } from '../search/settings';

/** With the number that tunes it, if it has one. */
export function algorithmName(search: SearchSettings, t: Translate): string {
  const { number } = ALGORITHMS[search.algorithm];
  const name = t(`algorithm.${search.algorithm}`);
  return number && number !== 'budget'
    ? t(`named.${number}`, { name, number: rulesFor('graph', search)[number] })
    : name;
}

export function heuristicName(id: HeuristicId, t: Translate): string {
  if (id.startsWith('table')) return t('heuristic.table', { name: id.slice('table:'.length) });
  return t(`heuristic.${id as 'auto' | Exclude<ChosenHeuristic, `table:${string}`>}`);
}

/** A name for each search that says how it differs from others of the same algorithm. */
export function distinctNames(kind: AnyMap['kind'], searches: SearchSettings[], t: Translate): string[] {
  const traits = searches.map((search) => [
    ALGORITHMS[search.algorithm].heuristic === 'chosen' ? heuristicName(search.heuristic, t) : '',
    ...RULE_NAMES.map((rule) => t(`rule.${rule}.${rulesFor(kind, search)[rule]}` as MessageKey)),
  ]);
  const plain = searches.map((search) => algorithmName(search, t));
  const names: string[] = [];
  plain.forEach((name, i) => {
    const own = traits[i].filter((trait, at) =>
      plain.some((other, j) => other === name && traits[j][at] !== trait),
    );
    names.push(unusedName([name, ...own].join(' · '), names));
  });
  return names;
}

/** A path longer than `most` is given by its two ends. */
export function pathText(map: AnyMap, path: number[], most = Infinity, arrow = ' → '): string {
  const names = (places: number[]): string[] => places.map((place) => placeName(map, place));
  const kept = Math.min(4, most >> 1);
  return (
    path.length <= most ? names(path) : [...names(path.slice(0, kept)), '…', ...names(path.slice(-kept))]
  ).join(arrow);
}

/** How far a search has got: its work so far, and its outcome once it has one. */
export function progressText({ cursor, result }: Progress, t: Translate): string {
  if (!result) return cursor ? t('compare.expanded', { count: cursor.expanded }) : '';
  const outcome =
    result.cost === null
      ? t(`result.${result.status as 'no-path' | 'limit'}`)
      : t('export.cost', { cost: formatCost(result.cost) });
  return `${t('compare.expanded', { count: result.expanded })} · ${outcome}`;
}

/** The heuristic that a search really goes by. */
export function heuristicInUse({ map, query, search }: MapDocument): HeuristicId {
  const id = search.heuristic === 'auto' ? chooseHeuristic(map, query.goals, 'auto') : search.heuristic;
  return ALGORITHMS[search.algorithm].fromGoals ? backwardHeuristic(map, id) : id;
}
