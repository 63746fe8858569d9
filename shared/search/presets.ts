import type { AlgorithmId, PresetId, Rules } from './settings';

type Preset = { all: Partial<Rules> } & Partial<Record<AlgorithmId, Partial<Rules>>>;

export const PRESETS: Record<PresetId, Preset> = {
  default: { all: {} },

  // Russell and Norvig, 4th edition. Best-first search keeps a table of reached states and adds a child
  // that is new or cheaper, leaving the older entry where it is. Breadth-first search tests on generation.
  aima: {
    all: { ties: 'lower-g', pruning: 'reopen', duplicates: 'keep' },
    bfs: { pruning: 'visited', goalTest: 'generation' },
    dfs: { pruning: 'cycles' },
    'hill-climbing': { pruning: 'cycles' },
  },

  // The graph search of Berkeley's Pacman projects: a closed set, and a queue that breaks ties by age.
  // Its stack gives back the last successor first.
  cs188: {
    all: { ties: 'oldest', pruning: 'closed', duplicates: 'keep' },
    dfs: { neighbours: 'reversed' },
  },

  // MIT 6.034 keeps an agenda of whole paths that have no loops. Its A* adds an extended set.
  mit: {
    all: { neighbours: 'name', ties: 'path', pruning: 'cycles', duplicates: 'keep' },
    astar: { pruning: 'closed' },
  },
};
