import type { Command } from 'commander';
import { Problem } from '#shared/locales/problem';
import type { Translate } from '#shared/locales/translate';
import { ruleChoices, usesNumber } from '#shared/search/rules';
import {
  ALGORITHM_IDS,
  defaultSettings,
  HEURISTIC_IDS,
  isHeuristicId,
  NUMBER_NAMES,
  NUMBER_RANGES,
  PRESET_IDS,
  RULE_CHOICES,
  RULE_NAMES,
  type Rules,
  type SearchSettings,
} from '#shared/search/settings';

export type SearchFlags = Partial<Rules & Pick<SearchSettings, 'algorithm' | 'heuristic' | 'preset'>>;

export function flagFor(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Commander's own `choices` would complain in English only. */
export function addChoice(
  command: Command,
  name: string,
  about: string,
  choices: readonly string[],
  accepts = (value: string): boolean => choices.includes(value),
): void {
  const flag = flagFor(name);
  command.option(`${flag} <ID>`, `${about} ${choices.join(', ')}`, (value) => {
    if (!accepts(value)) throw new Problem('cli.notChoice', { flag, value, choices: choices.join(', ') });
    return value;
  });
}

export function addNumber(
  command: Command,
  name: string,
  about: string,
  { min, max, whole }: { min: number; max: number; whole: boolean },
): void {
  const flag = flagFor(name);
  command.option(`${flag} <N>`, about, (value) => {
    const number = value.trim() === '' ? NaN : Number(value);
    if (number >= min && number <= max && (!whole || Number.isInteger(number))) return number;
    throw new Problem(whole ? 'cli.notWhole' : 'cli.notNumber', { flag, value, min, max });
  });
}

export function addSearchFlags(command: Command, t: Translate): void {
  addChoice(command, 'algorithm', t('cli.flag.algorithm'), ALGORITHM_IDS);
  addChoice(command, 'heuristic', t('cli.flag.heuristic'), [...HEURISTIC_IDS, 'table:NAME'], isHeuristicId);
  addChoice(command, 'preset', t('cli.flag.preset'), PRESET_IDS);
  for (const name of RULE_NAMES) addChoice(command, name, t(`cli.flag.${name}`), RULE_CHOICES[name]);
  for (const name of NUMBER_NAMES) addNumber(command, name, t(`cli.flag.${name}`), NUMBER_RANGES[name]);
}

/** The rules saved with a map hold, unless a preset is named. A flag that the algorithm would ignore is refused. */
export function settingsFrom(flags: SearchFlags, saved = defaultSettings()): SearchSettings {
  const { algorithm = 'astar', heuristic = 'auto', preset = saved.preset } = flags;
  const given = [...RULE_NAMES, ...NUMBER_NAMES].filter((name) => flags[name] !== undefined);
  const unused = [
    ...RULE_NAMES.filter((name) => flags[name] && !ruleChoices(algorithm, name).includes(flags[name])),
    ...NUMBER_NAMES.filter((name) => given.includes(name) && !usesNumber(algorithm, name)),
  ];
  if (unused.length > 0)
    throw new Problem('cli.notForAlgorithm', {
      flag: `${flagFor(unused[0])} ${flags[unused[0]]}`,
      algorithm,
    });
  const rules = {
    ...(flags.preset ? {} : saved.rules),
    ...Object.fromEntries(given.map((name) => [name, flags[name]])),
  };
  return { algorithm, heuristic, preset, rules };
}
