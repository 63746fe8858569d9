import type { MapDocument, Query } from '../maps/document';
import { nodeIds } from '../maps/graph';
import { isPassable } from '../maps/grid';
import { placeCount } from '../maps/places';
import { Engine } from '../search/engine';
import { farCorner, flood, survey } from '../search/flood';
import { finish } from '../search/frontier-search';

/** Flooding a larger map would hold up its opening. */
const MOST_PLACES = 2048 * 2048;
/** In a graph written by hand, the first node listed is usually meant to be the start. */
const HANDWRITTEN = 200;

/** The query with ends for those that it lacks, far apart and connected, so that Run has something to show. */
export function suggestEnds({ map, query }: MapDocument): Query {
  const size = placeCount(map);
  if ((query.start !== null && query.goals.length > 0) || size === 0 || size > MOST_PLACES) return query;
  const engine = new Engine(map);
  const named = (pattern: RegExp): number | undefined =>
    map.kind === 'graph' ? nodeIds(map).find((node) => pattern.test(map.nodes.name[node]!)) : undefined;
  const start =
    query.start ??
    named(/^(s|start|source)$/i) ??
    (map.kind === 'graph' && size <= HANDWRITTEN ? nodeIds(map)[0] : finish(farCorner(engine)));
  if (map.kind === 'grid' && !isPassable(map, start)) return query;
  // A table with several zeros waits for the user to say which of them is the goal.
  if (query.goals.length > 0 || (map.kind === 'graph' && map.tables.length > 0)) return { ...query, start };
  return {
    start,
    goals: [
      named(/^(goal|end|finish|target)$/i) ?? survey(size, finish(flood(engine, [start], false))).farthest,
    ],
  };
}
