import { adjacency } from '../maps/adjacency';
import { nodeDistance } from '../maps/distance';
import type { AnyMap } from '../maps/document';
import type { Graph } from '../maps/graph';
import { placeCount } from '../maps/places';
import type { Engine } from '../search/engine';
import { flood } from '../search/flood';
import type { Sliced } from '../search/frontier-search';
import { GridDistance } from '../search/heuristics/grid-distance';

/** All that the start leads to, and the place in it that is nearest to a goal: of equals, the cheapest to reach. */
export function* regionReached(
  engine: Engine,
  start: number,
  goals: number[],
): Sliced<{ region: Uint8Array; count: number; nearest: number | null }> {
  const costOf = yield* flood(engine, [start], false);
  const away = distanceFrom(engine.map, goals);
  const region = new Uint8Array(placeCount(engine.map));
  let [count, nearest, least] = [0, start, Infinity];
  for (let place = 0; place < region.length; place++) {
    if (costOf(place) === Infinity) continue;
    region[place] = 1;
    count++;
    const distance = away(place);
    if (distance < least || (distance === least && costOf(place) < costOf(nearest)))
      [nearest, least] = [place, distance];
  }
  return { region, count, nearest: least < Infinity ? nearest : null };
}

function distanceFrom(map: AnyMap, goals: number[]): (place: number) => number {
  if (map.kind === 'grid') {
    const line = new GridDistance({
      width: map.width,
      goals,
      perLong: 1,
      perShort: 0,
      straightLine: true,
      consistent: true,
    });
    return (cell) => line.estimate(cell);
  }
  if (map.positions === 'schematic') return edgesAway(map, goals);
  return (node) => goals.reduce((least, goal) => Math.min(least, nodeDistance(map, node, goal)), Infinity);
}

/** A schematic drawing has no distances, so edges are counted, whichever way they run and even if closed. */
function edgesAway(graph: Graph, goals: number[]): (node: number) => number {
  const { first, neighbour } = adjacency(graph, 'touching');
  const away = new Map(goals.map((goal) => [goal, 0]));
  for (const [node, edges] of away) {
    for (const next of neighbour.subarray(first[node], first[node + 1]))
      if (!away.has(next)) away.set(next, edges + 1);
  }
  return (node) => away.get(node) ?? Infinity;
}
