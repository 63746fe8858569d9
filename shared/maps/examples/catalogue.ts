import type { MapDocument } from '../document';
import { drawnGrid } from './drawn-grid';
import { romania } from './romania';

function tutorialGrid(title: string): MapDocument {
  const document = drawnGrid(title, ['S..#.', '.#.#.', '.#...', '...#.', '....G']);
  document.map.coordinates = 'row-column';
  return document;
}

/** Each is given its title, the message `example.ID`, in the user's language. */
export const EXAMPLES = {
  romania,
  'tutorial-grid': tutorialGrid,
} satisfies Record<string, (title: string) => MapDocument>;

export type ExampleId = keyof typeof EXAMPLES;
export const EXAMPLE_IDS = Object.keys(EXAMPLES) as ExampleId[];
