import type { Terrain } from '../../maps/grid';

/**
 * The letters beyond plain ground (`.`, `G`) and out of bounds (`@`, `O`). The format lets water be
 * crossed but not entered from land, which for a search on land makes it a wall.
 */
export const LETTERED_TERRAINS: Record<string, Terrain> = {
  T: { name: 'Trees', colour: '#5f7f66', cost: 1, passable: false },
  S: { name: 'Swamp', colour: '#a3a37a', cost: 1, passable: true },
  W: { name: 'Water', colour: '#5f83a6', cost: 1, passable: false },
};
