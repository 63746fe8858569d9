import type { AnyMap } from '../maps/document';
import { ALGORITHMS } from './algorithms/catalogue';
import { PRESETS } from './presets';
import {
  NUMBER_NAMES,
  NUMBER_RANGES,
  RULE_CHOICES,
  RULE_NAMES,
  type AlgorithmId,
  type NumberName,
  type RuleName,
  type Rules,
  type SearchSettings,
} from './settings';

const USUAL: Rules = {
  neighbours: 'listed',
  ties: 'lower-g',
  goalTest: 'expansion',
  pruning: 'reopen',
  duplicates: 'replace',
  ...(Object.fromEntries(NUMBER_NAMES.map((name) => [name, NUMBER_RANGES[name].initial])) as Record<
    NumberName,
    number
  >),
};

/** The values of a rule that an algorithm can follow. Empty if the rule is not its to choose. */
export function ruleChoices(algorithm: AlgorithmId, name: RuleName): readonly string[] {
  return ALGORITHMS[algorithm].choices?.[name] ?? RULE_CHOICES[name];
}

export function usesNumber(algorithm: AlgorithmId, name: NumberName): boolean {
  return name === 'budget' || ALGORITHMS[algorithm].number === name;
}

/** The rules in force: the algorithm's own, then the preset's and the user's, as far as it can follow them. */
export function rulesFor(kind: AnyMap['kind'], { algorithm, preset, rules }: SearchSettings): Rules {
  const own: Rules = { ...USUAL, ...ALGORITHMS[algorithm].rules };
  // Among the many ties on a grid, following the newest entry crosses open ground in a line.
  if (kind === 'grid') Object.assign(own, { ties: 'newest' }, ALGORITHMS[algorithm].gridRules);
  const inForce = { ...own, ...PRESETS[preset].all, ...PRESETS[preset][algorithm], ...rules };
  for (const name of RULE_NAMES) {
    if (!ruleChoices(algorithm, name).includes(inForce[name])) Object.assign(inForce, { [name]: own[name] });
  }
  return inForce;
}
