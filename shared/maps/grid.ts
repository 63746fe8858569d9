import { checkGridSize } from './limits';

/** `8` never passes a wall's corner; `8-cut` passes one, but never goes between two. */
export const MOVES = ['4', '8', '8-cut'] as const;
export type Moves = (typeof MOVES)[number];

export const DIAGONALS = [Math.SQRT2, 1.4, 1] as const;

/** The four straight directions come first; a direction's number is its index here. */
export const DIRECTIONS = ['N', 'E', 'S', 'W', 'NE', 'SE', 'SW', 'NW'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const DX = [0, 1, 0, -1, 1, 1, -1, -1];
export const DY = [-1, 0, 1, 0, -1, 1, 1, -1];

export interface Terrain {
  /** Empty for the plain floor or wall, which are named in the user's language. */
  name: string;
  /** `#rrggbb`, or null for the theme's floor or wall. */
  colour: string | null;
  /** Above 0. A move costs its length times the cost of the cell that it enters. */
  cost: number;
  passable: boolean;
}

/** A cell's id is `y * width + x`, from the top left. */
export interface Grid {
  kind: 'grid';
  width: number;
  height: number;
  /** An index into the palette for each cell. */
  cells: Uint16Array;
  /** Begins with FLOOR, which the eraser paints, and WALL. */
  palette: Terrain[];
  moves: Moves;
  diagonal: number;
  /** Of the agent, in cells: it keeps its centre this far from every wall. */
  radius: number;
  /** All eight, in the order in which a cell lists its neighbours. */
  directions: Direction[];
  /** How the window writes a cell. Files and the command line always use x,y. */
  coordinates: 'x-y' | 'row-column';
}

export const FLOOR = 0;
export const WALL = 1;

export function emptyGrid(width: number, height: number, moves: Moves = '4'): Grid {
  checkGridSize(width, height);
  return {
    kind: 'grid',
    width,
    height,
    cells: new Uint16Array(width * height),
    palette: [
      { name: '', colour: null, cost: 1, passable: true },
      { name: '', colour: null, cost: 1, passable: false },
    ],
    moves,
    diagonal: Math.SQRT2,
    radius: 0,
    directions: [...DIRECTIONS],
    coordinates: 'x-y',
  };
}

/** The cell's id, or -1 off the map. */
export function cellAt({ width, height }: Grid, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

export function cellPoint({ width }: Pick<Grid, 'width'>, cell: number): [x: number, y: number] {
  return [cell % width, Math.floor(cell / width)];
}

export function isPassable(grid: Grid, cell: number): boolean {
  return grid.palette[grid.cells[cell]].passable;
}

/** How many cells hold each palette entry. */
export function countTerrain({ cells, palette }: Grid): Int32Array {
  const counts = new Int32Array(palette.length);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  return counts;
}
