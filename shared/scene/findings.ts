import type { Message } from '../locales/translate';
import type { Cursor } from '../trace/cursor';
import type { Figure } from './figures';
import type { Theme } from './theme';
import type { View } from './view';

export type Ink = keyof Theme;

/** Colours for places, in place of their marks. The same object must mean the same colours for the same steps. */
export interface Tint {
  colours(theme: Theme): string[];
  /** An index into the colours, or −1 to leave the place as it is. */
  shadeOf(place: number): number;
  /** Searches, besides the one that is shown, whose steps change the shades. */
  follows?: Cursor[];
  /** A shade that only veils what is on a grid, walls included. */
  veil?: number;
  /** A name for each colour, or what a ramp of them measures. */
  key: Message[] | { label: Message; low: number; high: number };
}

/** Something pointed out on the map. `moves` has three numbers for each: from, to, edge. */
export type Annotation = { ink: Ink; label?: Message } & (
  | { kind: 'route'; places: number[]; edges: number[]; solid?: true }
  | { kind: 'rings'; places: number[] }
  | { kind: 'moves'; moves: ArrayLike<number> }
);

/** What an analysis adds to the picture of a map. */
export interface Findings {
  tint?: Tint | null;
  /** Where a walking agent stands. */
  agent?: number | null;
  annotations?: Annotation[];
  /** Drawn over the map, and under its paths and names. */
  overlay?: (view: View, theme: Theme) => Figure[];
  /** The line under a node's name, in place of the search's numbers. */
  noteOf?: (node: number) => string;
}
