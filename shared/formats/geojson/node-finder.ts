import { greatCircle } from '../../maps/distance';
import { addNode, type Graph } from '../../maps/graph';
import type { Position } from './lines';

/** A tenth of a millimetre, in degrees: points that differ by rounding noise are the same. */
const DECIMALS = 9;
const RADIAN = Math.PI / 180;
const EARTH_RADIUS = greatCircle(0, 0, 1, 0) / RADIAN;

/**
 * Gives each point its node, which is named by its coordinates. A new point within `reach` of an earlier
 * node takes the nearest such node.
 */
export function nodeFinder(graph: Graph, reach: number): (position: Position) => number {
  const planar = graph.positions === 'planar';
  const ids = new Map<string, number>();
  const cells = new Map<string, { id: number; point: number[] }[]>();

  // Nodes are more than `reach` apart, so a cell holds only a few.
  const nearestOr = (point: number[], create: () => number): number => {
    const cellOf = (value: number): number => Math.floor(value / (2 * reach));
    const around = point.reduce(
      (keys, value) => keys.flatMap((key) => [0, 1].map((step) => `${key} ${cellOf(value - reach) + step}`)),
      [''],
    );
    let [nearest, least] = [-1, reach];
    for (const other of around.flatMap((key) => cells.get(key) ?? [])) {
      const distance = Math.hypot(...point.map((value, axis) => value - other.point[axis]));
      if (distance <= least) [nearest, least] = [other.id, distance];
    }
    if (nearest >= 0) return nearest;
    const [key, entry] = [` ${point.map(cellOf).join(' ')}`, { id: create(), point }];
    if (!cells.get(key)?.push(entry)) cells.set(key, [entry]);
    return entry.id;
  };

  return (position) => {
    const [x, y] = [Number(position[0].toFixed(DECIMALS)), Number(position[1].toFixed(DECIMALS))];
    const name = `${x},${y}`;
    let id = ids.get(name);
    if (id === undefined) {
      const create = (): number => addNode(graph, { name, x, y: planar ? 0 - y : y });
      id = reach > 0 ? nearestOr(planar ? [x, y] : inSpace(x, y), create) : create();
      ids.set(name, id);
    }
    return id;
  };
}

/** In metres from the Earth's centre, where neither the poles nor the date line are special. */
function inSpace(longitude: number, latitude: number): number[] {
  const fromAxis = EARTH_RADIUS * Math.cos(latitude * RADIAN);
  return [
    fromAxis * Math.cos(longitude * RADIAN),
    fromAxis * Math.sin(longitude * RADIAN),
    EARTH_RADIUS * Math.sin(latitude * RADIAN),
  ];
}
