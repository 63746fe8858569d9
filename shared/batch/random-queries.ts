import { Problem } from '../locales/problem';
import { seeded } from '../maps/generators/random';
import type { Engine } from '../search/engine';
import type { Sliced } from '../search/frontier-search';
import type { BatchQueries } from './batch';
import { reach, STEPS_PER_SLICE } from './reach';

export const MOST_RANDOM_QUERIES = 100_000;

/** Pairs of different places with a path from the first to the second. A pair can come up more than once. */
export function* randomQueries(engine: Engine, count: number, seed: number): Sliced<BatchQueries> {
  if (!(Number.isInteger(count) && count >= 1 && count <= MOST_RANDOM_QUERIES))
    throw new Problem('batch.badCount', { max: MOST_RANDOM_QUERIES });
  const { places, first, end } = yield* reach(engine);
  const goalCount = (at: number): number => end[at] - first[at] - 1;
  let pairs = 0;
  for (let at = 0; at < places.length; at++) {
    if (at % STEPS_PER_SLICE === 0) yield;
    pairs += goalCount(at);
  }
  if (pairs === 0) throw new Problem('batch.noPairs');

  // One draw from each equal share of the pairs: as fair as independent draws, and one sweep finds them all.
  const random = seeded(seed);
  const slots = random.shuffled(new Int32Array(count).map((_, query) => query));
  const [start, goal] = [new Int32Array(count), new Int32Array(count)];
  for (let share = 0, at = -1, passed = 0; share < count; share++) {
    const pair = Math.min(pairs - 1, ((share + random.next()) * pairs) / count);
    while (passed <= pair) {
      passed += goalCount(++at);
      if (at % STEPS_PER_SLICE === 0) yield;
    }
    const other = first[at] + random.below(goalCount(at));
    start[slots[share]] = places[at];
    goal[slots[share]] = places[other < at ? other : other + 1];
  }
  return { start, goal, line: null, knownCost: null };
}
