import type { MapDocument } from '../maps/document';
import { Step } from '../search/listener';
import type { Result } from '../search/solve';
import { NO_ENTRY } from '../trace/columns';
import type { Cursor } from '../trace/cursor';
import type { Figure } from './figures';
import type { Findings } from './findings';
import type { Theme } from './theme';
import { boxOnScreen, type Box, type View } from './view';

/** A search as far as it has been played. The result is given only once playback has reached it. */
export interface Progress {
  cursor: Cursor | null;
  result: Result | null;
}

/** Everything that a picture depends on. */
export interface Showing extends Progress, Findings {
  document: MapDocument;
  theme: Theme;
  view: View;
  /** Parts of the screen that controls cover, which labels keep out of. */
  covered?: Box[];
  /** With no labels, and small markers: for a thumbnail. */
  bare?: boolean;
  /** Every edge is a line of its own, however many there are: for a picture that is drawn once. */
  still?: boolean;
  /** Pictures that are on the screen side by side each keep what they have painted apart. */
  pane?: number;
}

/** The way to draw boldly: the result's path, or the way to the entry that this step took. */
export function boldRoute({ cursor, result }: Progress): { path: number[]; edges: number[] } {
  if (result) return result;
  return cursor && cursor.current !== NO_ENTRY
    ? cursor.trace.routeTo(cursor.current)
    : { path: [], edges: [] };
}

/** The place to show as current. A search that has ended with no path has none. */
export function currentPlace({ cursor, result, agent }: Progress & Findings): number | null {
  if (agent !== undefined) return agent;
  if (cursor?.trace.kindOf(cursor.step) === Step.Meet) return cursor.trace.boundAt(cursor.step)!.place;
  if (!cursor || cursor.current === NO_ENTRY) return null;
  return result && cursor.trace.kindOf(cursor.step) !== Step.Goal
    ? null
    : cursor.trace.placeOf(cursor.current);
}

export function backdrop({ document: { background }, view }: Showing): Figure[] {
  return background
    ? [
        {
          kind: 'photo',
          source: background.picture,
          opacity: background.opacity,
          ...boxOnScreen(view, background),
        },
      ]
    : [];
}
