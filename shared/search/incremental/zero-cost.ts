import { Problem } from '../../locales/problem';
import { travelCost } from '../../maps/distance';
import type { AnyMap } from '../../maps/document';
import { CLOSED } from '../../maps/graph';
import { placeName } from '../../maps/places';
import type { Engine } from '../engine';

/** The first open edge between two nodes that costs nothing, or -1. */
export function zeroCostEdge(map: AnyMap): number {
  if (map.kind === 'grid') return -1;
  const { length, flags, from, to } = map.edges;
  for (let id = 0; id < length; id++)
    if (flags[id] && !(flags[id] & CLOSED) && from[id] !== to[id] && travelCost(map, id) === 0) return id;
  return -1;
}

/** Places on a cycle of no cost would vouch for each other's g after the way to them had gone. */
export function refuseZeroCosts(engine: Engine): void {
  const { map } = engine;
  const edge = engine.derive('zero-cost edge', () => zeroCostEdge(map));
  if (map.kind === 'grid' || edge < 0) return;
  const [from, to] = [map.edges.from[edge], map.edges.to[edge]].map((node) => placeName(map, node));
  throw new Problem('unavailable.zeroCost', { from, to });
}
