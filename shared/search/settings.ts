export const ALGORITHM_IDS = ['bfs', 'dfs', 'greedy', 'astar'] as const;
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
] as const;
export type HeuristicId = (typeof HEURISTIC_IDS)[number] | `table:${string}`;

export function isHeuristicId(text: string): text is HeuristicId {
  return text.startsWith('table:') || HEURISTIC_IDS.some((id) => id === text);
}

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
  budget: { min: 1, max: 1_000_000_000, whole: true, initial: 1_000_000 },
} as const;

export type RuleName = keyof typeof RULE_CHOICES;
export type NumberName = keyof typeof NUMBER_RANGES;
export type Rules = { [Name in RuleName]: (typeof RULE_CHOICES)[Name][number] } & Record<NumberName, number>;

export interface SearchSettings {
  algorithm: AlgorithmId;
  heuristic: HeuristicId;
  /** Only what the user has changed: the rest follows the algorithm and the map. */
  rules: Partial<Rules>;
}

export function defaultSettings(): SearchSettings {
  return { algorithm: 'astar', heuristic: 'auto', rules: {} };
}
