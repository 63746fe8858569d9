/** What a step did with the entry that it took. */
export const Step = {
  /** Took nothing, and put the start in the frontier. */
  Begin: 0,
  Expand: 1,
  Goal: 2,
  /** The place had been expanded already, or a cheaper way to it was known. */
  Skip: 3,
} as const;
export type Step = (typeof Step)[keyof typeof Step];

/** Hears a search as it goes. An entry's number is reused once the entry has been taken. */
export interface Listener {
  took(step: Step, entry: number): void;
  generated(entry: number, place: number, edge: number, g: number, h: number): void;
}
