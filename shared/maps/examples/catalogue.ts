import { translator, type Translate } from '../../locales/translate';
import type { AlgorithmId } from '../../search/settings';
import type { MapDocument } from '../document';
import * as lessons from './lessons';
import { romania } from './romania';

/** Each with the algorithm that makes its point. */
const EXAMPLES = {
  romania: [romania, 'astar'],
  'tutorial-grid': [lessons.tutorialGrid, 'astar'],
  'greedy-trap': [lessons.greedyTrap, 'greedy'],
  'fewest-edges': [lessons.fewestEdges, 'bfs'],
  overestimate: [lessons.overestimate, 'astar'],
  reopening: [lessons.reopening, 'astar'],
  'first-meeting': [lessons.firstMeeting, 'bi-dijkstra'],
  marsh: [lessons.marsh, 'astar'],
  maze: [lessons.maze, 'dfs'],
  rooms: [lessons.rooms, 'jps'],
  'any-angle': [lessons.pillars, 'theta'],
} satisfies Record<string, [(t: Translate) => MapDocument, AlgorithmId]>;

export type ExampleId = keyof typeof EXAMPLES;
export const EXAMPLE_IDS = Object.keys(EXAMPLES) as ExampleId[];

export function example(id: ExampleId, t = translator('en')): MapDocument {
  const [make, algorithm] = EXAMPLES[id];
  const document = make(t);
  return { ...document, title: t(`example.${id}`), search: { ...document.search, algorithm } };
}
