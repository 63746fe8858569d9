import { endsOf, type ScenarioQuery } from '../formats/movingai/scenario';
import { excerpt, nameList } from '../formats/text';
import { Problem } from '../locales/problem';
import type { AnyMap, Query } from '../maps/document';
import type { BatchQueries } from './batch';

/** The rules of movement that a scenario's costs assume. */
export const SCENARIO_RULES = { moves: '8', radius: 0, diagonal: Math.SQRT2 } as const;

/**
 * `file` is the base name of the file that the map came from. It picks among the maps of a scenario that has several.
 * Maps get renamed, so another name is no fault so long as every query fits.
 */
export function scenarioQueries(map: AnyMap, scenario: ScenarioQuery[], file?: string): BatchQueries {
  if (map.kind !== 'grid') throw new Problem('batch.scenarioOnGraph');
  const names = [...new Set(scenario.map((query) => query.map))];
  const own = names.find((name) => name === file) ?? names.find((name) => stem(name) === stem(file ?? ''));
  if (!own && names.length > 1) throw new Problem('batch.otherMaps', { names: nameList(names, 5) });
  const chosen = scenario.filter((query) => query.map === (own ?? names[0]));

  let ends: Query[];
  try {
    ends = chosen.map((query) => endsOf(map, query));
  } catch (error) {
    throw own ? error : new Problem('batch.otherMap', { name: excerpt(names[0]) });
  }
  const { moves, radius, diagonal } = SCENARIO_RULES;
  const costsHold = map.moves === moves && map.radius === radius && map.diagonal === diagonal;
  return {
    start: Int32Array.from(ends, ({ start }) => start!),
    goal: Int32Array.from(ends, ({ goals }) => goals[0]),
    line: Int32Array.from(chosen, ({ line }) => line),
    knownCost: costsHold ? Float64Array.from(chosen, ({ optimalCost }) => optimalCost) : null,
  };
}

function stem(name: string): string {
  return name.replace(/\.(map|pathlab)$/i, '').toLowerCase();
}
