/** The same keys as an English catalogue, less the singular forms, which Chinese does not have. */
export type Translation<English> = Record<Exclude<keyof English, `${string}_one`>, string>;
