import { pathCost } from '../maps/distance';
import type { AnyMap } from '../maps/document';
import type { Graph } from '../maps/graph';
import { walkingCost } from '../search/spaces/grid-space';
import type { Route } from '../search/spaces/space';
import { covers, neighbourOf, NO_MOVE, type Field } from './field';

/**
 * The best way from a place to a goal, with its cost in full precision; null if there is none.
 * On a map that has been edited since, the answer is null or out of date, but it always comes.
 */
export function routeFrom(field: Field, map: AnyMap, place: number): (Route & { cost: number }) | null {
  const { costs, next } = field;
  if (!covers(field, map) || !(costs[place] < Infinity)) return null;
  const places = [place];
  const edges: number[] = [];
  while (next[place] !== NO_MOVE) {
    const move = next[place];
    place = map.kind === 'grid' ? neighbourOf(map, place, move) : across(map.edges, place, move);
    if (!(costs[place] < Infinity) || places.length === costs.length) return null;
    places.push(place);
    edges.push(move);
  }
  const cost = map.kind === 'grid' ? walkingCost(map, places) : pathCost(map, edges);
  return { places, edges, cost };
}

/** The edge's other end; −1 if it has gone, or no longer touches the node. */
export function across({ flags, from, to }: Graph['edges'], node: number, edge: number): number {
  return flags[edge] && (from[edge] === node || to[edge] === node) ? from[edge] + to[edge] - node : -1;
}
