import type { Heuristic } from '../heuristic';
import type { Model, Potential } from './model';

/** How many potentials a search reads. `Learned.estimate` is written out for this many. */
const ACTIVE = 6;

/**
 * The potentials that together give the highest h from the probes to this goal, picked greedily.
 * `sign` is -1 for the cost from the goal instead.
 */
function bestFor(model: Model, goal: number, sign: number, floor: Heuristic): Potential[] {
  const { symmetric, probes } = model;
  const h = new Float64Array(probes.length);
  for (let probe = 0; probe < h.length; probe++) h[probe] = floor.estimate(probes[probe]);
  const gain = ({ values, atProbes }: Potential, keeps: boolean): number => {
    const atGoal = values[goal];
    let sum = 0;
    for (let probe = 0; probe < h.length; probe++) {
      const rise = atGoal - atProbes[probe];
      const bound = symmetric ? Math.abs(rise) : sign * rise;
      if (!(bound > h[probe])) continue;
      sum += bound - h[probe];
      if (keeps) h[probe] = bound;
    }
    return sum;
  };
  const left = model.potentials.filter(({ values, beyond }) => values[goal] !== beyond);
  const gains = left.map((potential) => gain(potential, false));
  const chosen: Potential[] = [];
  while (chosen.length < ACTIVE && left.length > 0) {
    // Gains only fall as more are chosen, so only the leader's needs measuring again.
    let best = 0;
    for (let i = 1; i < left.length; i++) if (gains[i] > gains[best]) best = i;
    const before = gains[best];
    gains[best] = gain(left[best], false);
    if (gains[best] < before) continue;
    gain(left[best], true);
    gains.splice(best, 1);
    chosen.push(...left.splice(best, 1));
  }
  return chosen;
}

/** Without a branch, which could not be predicted. Exact, because both are multiples of one power of two. */
const higher = (a: number, b: number): number => 0.5 * (a + b + Math.abs(a - b));

class Learned implements Heuristic {
  readonly consistent = true;
  private readonly a: Float64Array;
  private readonly b: Float64Array;
  private readonly c: Float64Array;
  private readonly d: Float64Array;
  private readonly e: Float64Array;
  private readonly f: Float64Array;
  private readonly atGoal: Float64Array;

  /** `sign` is 0 where a rise and a fall are both bounds. */
  constructor(
    chosen: Potential[],
    goal: number,
    private readonly sign: number,
    private readonly floor: Heuristic,
  ) {
    const tables = Array.from({ length: ACTIVE }, (_, i) => chosen[i % chosen.length].values);
    [this.a, this.b, this.c, this.d, this.e, this.f] = tables;
    this.atGoal = Float64Array.from(tables, (values) => values[goal]);
  }

  estimate(place: number): number {
    const { atGoal, sign } = this;
    let a = atGoal[0] - this.a[place];
    let b = atGoal[1] - this.b[place];
    let c = atGoal[2] - this.c[place];
    let d = atGoal[3] - this.d[place];
    let e = atGoal[4] - this.e[place];
    let f = atGoal[5] - this.f[place];
    if (sign === 0) {
      a = Math.abs(a);
      b = Math.abs(b);
      c = Math.abs(c);
      d = Math.abs(d);
      e = Math.abs(e);
      f = Math.abs(f);
    } else {
      a *= sign;
      b *= sign;
      c *= sign;
      d *= sign;
      e *= sign;
      f *= sign;
    }
    return higher(higher(higher(a, b), higher(c, d)), higher(higher(e, f), this.floor.estimate(place)));
  }
}

/**
 * The highest of a few bounds, each consistent, and so consistent itself. Which few depends on the goal
 * alone, so an audit sees the same h as a search. `floor` is `gridFloor` for this goal.
 */
export function learnedHeuristic(
  model: Model,
  goal: number,
  backwards: boolean,
  floor: Heuristic,
): Heuristic {
  const sign = backwards ? -1 : 1;
  const chosen = bestFor(model, goal, sign, floor);
  return chosen.length > 0 ? new Learned(chosen, goal, model.symmetric ? 0 : sign, floor) : floor;
}
