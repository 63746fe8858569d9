import type { Command } from 'commander';
import { Problem } from '#shared/locales/problem';
import type { Translate } from '#shared/locales/translate';
import {
  ALGORITHM_IDS,
  defaultSettings,
  HEURISTIC_IDS,
  isHeuristicId,
  NUMBER_RANGES,
  RULE_CHOICES,
  type NumberName,
  type RuleName,
  type Rules,
  type SearchSettings,
} from '#shared/search/settings';

export type SearchFlags = Partial<Rules & Pick<SearchSettings, 'algorithm' | 'heuristic'>>;

const RULE_NAMES = Object.keys(RULE_CHOICES) as RuleName[];
const NUMBER_NAMES = Object.keys(NUMBER_RANGES) as NumberName[];

function flagFor(name: string): string {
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
  for (const name of RULE_NAMES) addChoice(command, name, t(`cli.flag.${name}`), RULE_CHOICES[name]);
  for (const name of NUMBER_NAMES) addNumber(command, name, t(`cli.flag.${name}`), NUMBER_RANGES[name]);
}

/** The settings saved in a map play no part, so that a call means the same for every map. */
export function settingsFrom(flags: SearchFlags): SearchSettings {
  const defaults = defaultSettings();
  const given = [...RULE_NAMES, ...NUMBER_NAMES].filter((name) => flags[name] !== undefined);
  return {
    algorithm: flags.algorithm ?? defaults.algorithm,
    heuristic: flags.heuristic ?? defaults.heuristic,
    rules: Object.fromEntries(given.map((name) => [name, flags[name]])),
  };
}
