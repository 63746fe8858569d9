/**
 * A value for each place that rises along no move by more than the move costs, so that its rise from a
 * place to a goal bounds the cost between them from below. Its differences are exact in a Float64.
 */
export interface Potential {
  /** The cost from a landmark, or minus the cost to it. */
  values: Float64Array;
  /** The value of the places that are cut off from the landmark. */
  beyond: number;
  /** The values at the model's probes; NaN where cut off. */
  atProbes: Float64Array;
}

export interface Model {
  /** Every move cost the same both ways, so a fall in value is a bound as well as a rise. */
  symmetric: boolean;
  /** The sampled places between which gains are measured. */
  probes: Int32Array;
  potentials: Potential[];
}

/** For a search that finds no model, and for `pathlab train`. */
export const USUAL_SEED = 1;

/** `kept`: the map has been edited since training, but only in ways that leave every bound true. */
export type ModelState = 'absent' | 'fresh' | 'kept';

export function tableBytes({ potentials }: Model): number {
  return potentials.reduce((sum, { values }) => sum + values.byteLength, 0);
}
