import type { Cursor } from '../trace/cursor';

export interface Breakpoints {
  /** Playback stops when one of these is reached or taken. */
  places: number[];
  reopening: boolean;
  goal: boolean;
}

export const NO_BREAKPOINTS: Breakpoints = { places: [], reopening: false, goal: false };

/** The first step after `after`, up to `through`, that trips a breakpoint. It moves the cursor. */
export function nextBreak(
  cursor: Cursor,
  { places, reopening, goal }: Breakpoints,
  after: number,
  through: number,
): number | null {
  if (places.length === 0 && !reopening && !goal) return null;
  const { trace } = cursor;
  const { taken, firstChild } = trace.columns;
  for (let step = after + 1; step <= Math.min(through, trace.lastStep); step++) {
    if (taken[step] >= 0 && places.includes(trace.placeOf(taken[step]))) return step;
    if (reopening) cursor.seek(step);
    for (let entry = firstChild[step], end = trace.entriesAfter(step); entry < end; entry++) {
      const place = trace.placeOf(entry);
      const isGoal = goal && trace.sideOf(entry) === 0 && trace.targets.includes(place);
      if (isGoal || places.includes(place) || (reopening && cursor.isReopening(entry))) return step;
    }
  }
  return null;
}
