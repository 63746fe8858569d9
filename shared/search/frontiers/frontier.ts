/** What `take` returns when nothing is left. */
export const EMPTY = -1;

/** What `take` returns for an entry that is to be dropped unexpanded. Its own inverse. */
export function cutOff(entry: number): number {
  return -2 - entry;
}

/** The entries that wait to be expanded. Its order is what tells one search from another. */
export interface Frontier {
  add(entry: number, g: number, h: number): void;
  take(): number;
}

export interface KeyedFrontier extends Frontier {
  /** Infinity when it is empty. */
  lowestKey(): number;
}

/** A frontier's order as data, so that a trace can list its frontier as it will be taken. */
export type Order =
  | { kind: 'queue' }
  /** The children of the latest expansion come first: as they were generated, or by h. */
  | { kind: 'stack'; byH: boolean }
  /** Level by level, and of each only the `width` entries with the lowest h. */
  | { kind: 'beam'; width: number }
  /** The lowest `g × gWeight + h × hWeight` comes first. */
  | { kind: 'best'; gWeight: number; hWeight: number };

/**
 * Rounds a key to 40 bits (Veltkamp's splitting), so that 0.1 + 0.2 ties with 0.3 and the tie-breaking
 * rule decides, as it would on paper.
 */
export function withoutNoise(key: number): number {
  const spread = key * 8193;
  return spread === Infinity ? key : spread - (spread - key);
}
