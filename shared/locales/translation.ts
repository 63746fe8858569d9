/** The same keys as an English catalogue, less the singular forms, which Chinese does not have. */
export type Translation<English> = Record<Exclude<keyof English, `${string}_one`>, string>;

type Together<Parts> = Parts extends [infer First, ...infer Rest] ? First & Together<Rest> : unknown;

/** As spreading them would, in a tenth of the time: every start pays for this. */
export function joined<Parts extends object[]>(...parts: Parts): Together<Parts> {
  return Object.assign(Object.create(null), ...parts);
}
