export const ALGORITHM_IDS = [
  'bfs',
  'dfs',
  'greedy',
  'astar',
  'dijkstra',
  'weighted-astar',
  'hill-climbing',
  'beam',
  'branch-and-bound',
  'dls',
  'iddfs',
  'idastar',
  'bi-bfs',
  'bi-dijkstra',
  'bi-astar',
  'jps',
  'theta',
  'lpastar',
  'dstar-lite',
] as const;
export type AlgorithmId = (typeof ALGORITHM_IDS)[number];

export const HEURISTIC_IDS = [
  'auto',
  'zero',
  'table',
  'manhattan',
  'octile',
  'chebyshev',
  'euclidean',
  'great-circle',
  'landmarks',
  'learned',
] as const;
export type HeuristicId = (typeof HEURISTIC_IDS)[number] | `table:${string}`;

export function isHeuristicId(text: string): text is HeuristicId {
  return text.startsWith('table:') || HEURISTIC_IDS.some((id) => id === text);
}

export const PRESET_IDS = ['default', 'aima', 'cs188', 'mit'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

/** The rules on which courses differ, each with its choices. Flags, controls and the file schema read this. */
export const RULE_CHOICES = {
  neighbours: ['listed', 'name', 'reversed'],
  ties: ['lower-g', 'higher-g', 'name', 'path', 'oldest', 'newest'],
  goalTest: ['expansion', 'generation'],
  pruning: ['none', 'cycles', 'visited', 'closed', 'reopen'],
  duplicates: ['replace', 'keep'],
} as const;

/** The numbers that tune a search. Flags, controls and the file schema read this. */
export const NUMBER_RANGES = {
  weight: { min: 1, max: 1000, whole: false, initial: 2 },
  beamWidth: { min: 1, max: 1_000_000, whole: true, initial: 2 },
  depthLimit: { min: 0, max: 1_000_000_000, whole: true, initial: 10 },
  budget: { min: 1, max: 1_000_000_000, whole: true, initial: 1_000_000 },
} as const;

export type RuleName = keyof typeof RULE_CHOICES;
export type NumberName = keyof typeof NUMBER_RANGES;
export type Rules = { [Name in RuleName]: (typeof RULE_CHOICES)[Name][number] } & Record<NumberName, number>;

export const RULE_NAMES = Object.keys(RULE_CHOICES) as RuleName[];
export const NUMBER_NAMES = Object.keys(NUMBER_RANGES) as NumberName[];

export function isInRange(name: NumberName, value: number): boolean {
  const { min, max, whole } = NUMBER_RANGES[name];
  return value >= min && value <= max && (!whole || Number.isInteger(value));
}

export interface SearchSettings {
  algorithm: AlgorithmId;
  heuristic: HeuristicId;
  preset: PresetId;
  /** Only what the user has changed: the rest follows the preset, the algorithm and the map. */
  rules: Partial<Rules>;
}

export function defaultSettings(): SearchSettings {
  return { algorithm: 'astar', heuristic: 'auto', preset: 'default', rules: {} };
}
