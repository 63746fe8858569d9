/** What a step did with the entry that it took. */
export const Step = {
  /** Took nothing, and put the start in the frontier. Each iteration begins with one. */
  Begin: 0,
  Expand: 1,
  Goal: 2,
  /** The place had been expanded already, or a cheaper way to it was known. */
  Skip: 3,
  /** It lay beyond the bound, or outside the beam. */
  Cut: 4,
  /** Took nothing: the two sides' best meeting can no longer be beaten. */
  Meet: 5,
} as const;
export type Step = (typeof Step)[keyof typeof Step];

/** Hears a search as it goes. An entry's number is reused once the entry has been taken. */
export interface Listener {
  took(step: Step, entry: number): void;
  generated(entry: number, place: number, edge: number, g: number, h: number): void;
  /** A new depth limit, bound on f, or best cost so far; for two sides, with the place where they meet. */
  bound(value: number, place?: number): void;
}
