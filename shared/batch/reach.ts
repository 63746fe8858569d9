import type { Engine } from '../search/engine';
import type { Sliced } from '../search/frontier-search';
import { NO_EDGE, type Space } from '../search/spaces/space';

/** Places in an order in which `places[i]` has a path to each of those from `first[i]` up to `end[i]`, itself among them. */
export interface Reach {
  places: Int32Array;
  first: Int32Array;
  end: Int32Array;
}

export const STEPS_PER_SLICE = 32_768;

/** In linear time. It holds every connected pair unless there are one-way edges, and some pair if there is any. */
export function* reach(engine: Engine): Sliced<Reach> {
  const space = engine.space('listed', false, false);
  if (engine.map.kind === 'grid') return yield* regions(space);
  // In reverse order of finishing, each tree is rooted upstream. Else a chain listed backwards would give no pair.
  const { finished } = yield* subtrees(
    space,
    new Int32Array(space.size).map((_, place) => place),
  );
  return yield* subtrees(space, finished.reverse());
}

/** Every move on a grid can be made backwards, so a flood finds a region, in far less memory than `subtrees`. */
function* regions(space: Space): Sliced<Reach> {
  const [places, first, end] = [0, 0, 0].map(() => new Int32Array(space.size));
  const seen = new Uint8Array(space.size);
  let count = 0;
  for (let seed = 0; seed < space.size; seed++) {
    if (seed % STEPS_PER_SLICE === 0) yield;
    if (seen[seed] || space.open(seed, NO_EDGE) === space.begin) continue;
    const head = count;
    seen[(places[count++] = seed)] = 1;
    for (let at = head; at < count; at++) {
      if (at % STEPS_PER_SLICE === 0) yield;
      const last = space.open(places[at], NO_EDGE);
      for (let arc = space.begin; arc < last; arc++) {
        const next = space.base + space.target[arc];
        if (!seen[next]) seen[(places[count++] = next)] = 1;
      }
    }
    first.fill(head, head, count);
    end.fill(count, head, count);
  }
  return { places: places.subarray(0, count), first, end };
}

/**
 * Strong components (Tarjan 1972). A place reaches the first of its component to be visited, and so all of that
 * one's depth-first subtree, which is a stretch of the order of visits.
 */
function* subtrees(space: Space, roots: Int32Array): Sliced<Reach & { finished: Int32Array }> {
  const column = (): Int32Array => new Int32Array(space.size);
  const [places, first, end, finished] = [column(), column(), column(), column()];
  // All but `position` are by position in `places`, or hold such positions.
  const [position, low, tried, path, waiting] = [column().fill(-1), column(), column(), column(), column()];
  let [count, depth, waitingCount, finishedCount, steps] = [0, 0, 0, 0, 0];
  const visit = (place: number): void => {
    places[count] = place;
    position[place] = low[count] = path[depth++] = waiting[waitingCount++] = count;
    count++;
  };

  for (let root = 0; root < roots.length; root++) {
    if (position[roots[root]] < 0) visit(roots[root]);
    while (depth > 0) {
      if (++steps % STEPS_PER_SLICE === 0) yield;
      const at = path[depth - 1];
      const last = space.open(places[at], NO_EDGE);
      const arc = space.begin + tried[at]++;
      if (arc < last) {
        const next = space.base + space.target[arc];
        if (position[next] < 0) visit(next);
        else if (end[position[next]] === 0) low[at] = Math.min(low[at], position[next]);
        continue;
      }
      finished[finishedCount++] = places[at];
      depth--;
      if (low[at] < at) low[path[depth - 1]] = Math.min(low[path[depth - 1]], low[at]);
      else
        while (end[at] === 0) {
          const member = waiting[--waitingCount];
          first[member] = at;
          end[member] = count;
        }
    }
  }
  return { places, first, end, finished };
}
