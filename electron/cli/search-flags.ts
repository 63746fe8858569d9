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
  type AlgorithmId,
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
  { accepts = (value: string): boolean => choices.includes(value), several = false } = {},
): void {
  const flag = flagFor(name);
  command.option(
    `${flag} <ID>`,
    `${about} ${choices.join(', ')}`,
    (value, before: string | string[] = []) => {
      if (!accepts(value)) throw new Problem('cli.notChoice', { flag, value, choices: choices.join(', ') });
      return several ? [...before, value] : value;
    },
  );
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

export function addHeuristicFlag(command: Command, t: Translate): void {
  addChoice(command, 'heuristic', t('cli.flag.heuristic'), [...HEURISTIC_IDS, 'table:NAME'], {
    accepts: isHeuristicId,
  });
}

export function addSearchFlags(command: Command, t: Translate, several = false): void {
  addChoice(command, 'algorithm', t(several ? 'cli.flag.algorithms' : 'cli.flag.algorithm'), ALGORITHM_IDS, {
    several,
  });
  addHeuristicFlag(command, t);
  addChoice(command, 'preset', t('cli.flag.preset'), PRESET_IDS);
  for (const name of RULE_NAMES) addChoice(command, name, t(`cli.flag.${name}`), RULE_CHOICES[name]);
  for (const name of NUMBER_NAMES) addNumber(command, name, t(`cli.flag.${name}`), NUMBER_RANGES[name]);
}

export function settingsFrom(flags: SearchFlags, saved = defaultSettings()): SearchSettings {
  return severalSettingsFrom(flags, [flags.algorithm ?? 'astar'], saved)[0];
}

/** The rules saved with a map hold, unless a preset is named. A flag that every algorithm would ignore is refused. */
export function severalSettingsFrom(
  flags: Omit<SearchFlags, 'algorithm'>,
  algorithms: AlgorithmId[],
  saved: SearchSettings,
): SearchSettings[] {
  const { heuristic = 'auto', preset = saved.preset } = flags;
  const given = [...RULE_NAMES, ...NUMBER_NAMES].filter((name) => flags[name] !== undefined);
  const unused = [
    ...RULE_NAMES.filter(
      (name) => flags[name] && !algorithms.some((id) => ruleChoices(id, name).includes(flags[name]!)),
    ),
    ...NUMBER_NAMES.filter((name) => given.includes(name) && !algorithms.some((id) => usesNumber(id, name))),
  ];
  if (unused.length > 0)
    throw new Problem('cli.notForAlgorithm', {
      flag: `${flagFor(unused[0])} ${flags[unused[0]]}`,
      algorithm: algorithms.join(', '),
    });
  const rules = {
    ...(flags.preset ? {} : saved.rules),
    ...Object.fromEntries(given.map((name) => [name, flags[name]])),
  };
  return algorithms.map((algorithm) => ({ algorithm, heuristic, preset, rules }));
}
