import type { Message } from '../locales/translate';
import { Step } from '../search/listener';
import { Mark, type Cursor } from '../trace/cursor';
import { mix } from './colour';
import type { Ink, Tint } from './findings';
import type { Theme } from './theme';

export const COLOURINGS = ['state', 'order', 'g', 'h', 'f'] as const;
export type Colouring = (typeof COLOURINGS)[number];

const SHADES = 48;

/** From low to high. Its lightness runs one way, so that it reads in greyscale too. */
export function ramp({ rampLow, rampMiddle, rampHigh }: Theme): string[] {
  return Array.from({ length: SHADES }, (_, shade) => {
    const share = (2 * shade) / (SHADES - 1);
    return share < 1 ? mix(rampLow, rampMiddle, share) : mix(rampMiddle, rampHigh, share - 1);
  });
}

/** Shades places by a value. It is NaN for a place that is to be left as it is. */
export function rampTint(
  label: Message,
  low: number,
  high: number,
  valueOf: (place: number) => number,
): Tint {
  const perUnit = SHADES / (high - low || 1);
  return {
    colours: ramp,
    key: { label, low, high },
    shadeOf(place) {
      const shade = (valueOf(place) - low) * perUnit;
      return shade >= 0 ? Math.min(SHADES - 1, shade) | 0 : -1;
    },
  };
}

/** Shades what has been expanded. The scale spans the whole run, so that no colour changes as it plays. */
export function searchTint(cursor: Cursor, by: Exclude<Colouring, 'state'>): Tint {
  const { trace } = cursor;
  const value = {
    order: (_entry: number, step: number) => step,
    g: (entry: number) => trace.gOf(entry),
    h: (entry: number) => trace.hOf(entry),
    f: (entry: number) => trace.gOf(entry) + trace.hOf(entry),
  }[by];
  let [low, high] = [Infinity, 0];
  for (let step = 1; step <= trace.lastStep; step++) {
    const each = trace.kindOf(step) === Step.Expand ? value(trace.columns.taken[step], step) : Infinity;
    if (each < low) low = each;
    if (each > high && each < Infinity) high = each;
  }
  return rampTint({ key: `colouring.${by}` }, Math.min(low, high), high, (place) => {
    const mark = cursor.marks[place];
    if (mark !== Mark.Expanded && mark !== Mark.ExpandedBack) return NaN;
    let entry = cursor.latestOn(mark === Mark.Expanded ? 0 : 1, place);
    while (entry >= 0 && cursor.expandedAt(entry) === Infinity) entry = cursor.previousOf(entry);
    return entry < 0 ? NaN : value(entry, cursor.expandedAt(entry));
  });
}

/** One colour wherever the mask is set. */
export function maskTint(mask: Uint8Array, ink: Ink, label: Message): Tint {
  return { colours: (theme) => [theme[ink]], shadeOf: (place) => (mask[place] ? 0 : -1), key: [label] };
}

/** What only one of two searches has expanded by now, and what both have. */
export function differenceTint(cursor: Cursor, rival: Cursor, names: [string, string]): Tint {
  return {
    follows: [cursor, rival],
    colours: ({ onlyFirst, onlySecond, bothRuns }) => [onlyFirst, onlySecond, bothRuns],
    shadeOf: (place) => +cursor.hasExpanded(place) + 2 * +rival.hasExpanded(place) - 1,
    key: [
      ...names.map((name): Message => ({ key: 'difference.only', values: { name } })),
      { key: 'difference.both' },
    ],
  };
}
