import type { Engine } from './engine';
import type { Sliced } from './frontier-search';
import { ZERO } from './heuristics/heuristic';
import { rulesFor } from './rules';
import { defaultSettings } from './settings';

/**
 * The true cost from the nearest source to every place or, backwards, from every place to it.
 * The answer holds until the engine's next search.
 */
export function* flood(
  engine: Engine,
  sources: number[],
  backwards: boolean,
): Sliced<(place: number) => number> {
  const { map, workspace } = engine;
  const space = engine.space('listed', backwards, true);
  const search = workspace.begin({
    map,
    space,
    heuristic: ZERO,
    order: { kind: 'best', gWeight: 1, hWeight: 1 },
    rules: { ...rulesFor(map.kind, defaultSettings()), ties: 'newest' },
    starts: sources,
    goals: [],
    listener: null,
  });
  yield* search.run();
  const reached = workspace.reachedPlaces(space.size);
  return (place) => reached.costOf(place);
}

export function survey(
  size: number,
  costOf: (place: number) => number,
): { reached: number; farthest: number } {
  let [reached, farthest, highest] = [0, 0, -1];
  for (let place = 0; place < size; place++) {
    const cost = costOf(place);
    if (cost === Infinity) continue;
    reached++;
    if (cost > highest) [farthest, highest] = [place, cost];
  }
  return { reached, farthest };
}

/** A place at the edge of the map's main part, rather than in one of the closed-off pockets that real maps have. */
export function* farCorner(engine: Engine): Sliced<number> {
  const space = engine.space('listed', false, true);
  const { size } = space;
  const tries = 9;
  let best = { reached: 0, farthest: 0 };
  for (let i = 0; i < tries && best.reached < size / 2; i++) {
    let seed = Math.floor((size * (i + 0.5)) / tries);
    while (seed < size - 1 && space.open(seed, -1) === space.begin) seed++;
    const found = survey(size, yield* flood(engine, [seed], false));
    if (found.reached === best.reached) break;
    if (found.reached > best.reached) best = found;
  }
  return best.farthest;
}
