import type { Translate } from '../../locales/translate';
import { emptyGrid, FLOOR, WALL, type Grid } from '../grid';
import { sampleTerrain } from '../terrains';
import type { Random } from './random';

export function randomWalls(width: number, height: number, share: number, random: Random): Grid {
  const grid = emptyGrid(width, height);
  for (let cell = 0; cell < grid.cells.length; cell++) if (random.next() < share) grid.cells[cell] = WALL;
  return grid;
}

/** Random walls, smoothed: each cell becomes what most of the nine around it are. */
export function caves(width: number, height: number, random: Random): Grid {
  const grid = randomWalls(width, height, 0.44, random);
  for (let round = 0; round < 4; round++) {
    const before = grid.cells.slice();
    for (let y = 0; y < height; y++) {
      const column = (x: number): number => {
        if (x < 0 || x >= width) return 3;
        const cell = y * width + x;
        return (
          (y > 0 ? before[cell - width] : WALL) +
          before[cell] +
          (y < height - 1 ? before[cell + width] : WALL)
        );
      };
      for (let x = 0, left = 3, middle = column(0); x < width; x++) {
        const right = column(x + 1);
        grid.cells[y * width + x] = left + middle + right >= 5 ? WALL : FLOOR;
        left = middle;
        middle = right;
      }
    }
  }
  return grid;
}

/** Smooth values from 0 to 1, in patches about `span` cells across. */
function valueNoise(
  width: number,
  height: number,
  span: number,
  random: Random,
): (x: number, y: number) => number {
  const across = Math.ceil(width / span) + 2;
  const corners = new Float64Array(across * (Math.ceil(height / span) + 2)).map(() => random.next());
  const mix = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const corner = Math.floor(y / span) * across + Math.floor(x / span);
    const t = (x % span) / span;
    return mix(
      mix(corners[corner], corners[corner + 1], t),
      mix(corners[corner + across], corners[corner + across + 1], t),
      (y % span) / span,
    );
  };
}

/** Water in the hollows, then mud, grass and open floor, and walls on the peaks. */
export function noiseTerrain(width: number, height: number, random: Random, t: Translate): Grid {
  const grid = emptyGrid(width, height, '8');
  grid.palette.push(sampleTerrain(0, t), sampleTerrain(1, t), sampleTerrain(2, t));
  const span = Math.max(4, Math.min(64, Math.round(Math.max(width, height) / 6)));
  const [coarse, fine] = [span, Math.ceil(span / 3)].map((each) => valueNoise(width, height, each, random));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const level = 0.75 * coarse(x, y) + 0.25 * fine(x, y);
      grid.cells[y * width + x] =
        level < 0.28 ? 4 : level < 0.37 ? 3 : level < 0.5 ? 2 : level < 0.74 ? FLOOR : WALL;
    }
  }
  return grid;
}
