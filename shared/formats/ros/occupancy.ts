import type { Terrain } from '../../maps/grid';

// A cell's occupancy is a whole percentage, or unknown: the values of an OccupancyGrid message, as bytes.
export const FREE = 0;
export const OCCUPIED = 100;
export const UNKNOWN = 255;

/** The grey that map savers write for an unknown cell. */
export const UNKNOWN_GREY = 205;

/** For any occupancy but FREE and OCCUPIED, which are the plain floor and wall. */
export function terrainOf(occupancy: number): Terrain {
  if (occupancy === UNKNOWN) return { name: 'Unknown', colour: '#8d9aa5', cost: 1, passable: false };
  const channels = [245, 220 - occupancy, 190 - occupancy].map((level) => level.toString(16));
  return {
    name: `${occupancy}%`,
    colour: `#${channels.join('')}`,
    cost: (100 + occupancy) / 100,
    passable: true,
  };
}

/** The inverse of `terrainOf`, by name; undefined for any other terrain. */
export function occupancyOf({ name }: Terrain): number | undefined {
  if (name === terrainOf(UNKNOWN).name) return UNKNOWN;
  return /^[1-9]\d?%$/.test(name) ? parseInt(name) : undefined;
}
