import { newDocument } from '../../maps/document';
import { emptyGrid, WALL } from '../../maps/grid';
import type { Input, Reading } from '../format';
import { summarise } from '../summary';
import { decodePicture } from './decode';
import { guessCellSize, guessThreshold } from './guesses';
import { OPAQUE, WHITE, type Pixels } from './pixels';

export async function read({ title, extension, bytes, choices, beside }: Input): Promise<Reading> {
  const pixels = await decodePicture(title + extension, bytes);
  const { width, height } = pixels;
  const greys = onWhitePaper(pixels);
  const threshold = choices.number('threshold', { min: 1, max: 255, step: 1 }, guessThreshold(greys));
  const size = choices.number(
    'cellSize',
    { min: 1, max: Math.max(width, height), step: 1 },
    guessCellSize(greys, width, height, threshold),
  );
  const wall = choices.one(
    'wall',
    [
      { value: 'dark', label: { key: 'option.darkPixels' } },
      { value: 'light', label: { key: 'option.lightPixels' } },
    ],
    'dark',
  );

  // One pixel of wall blocks its cell: averaging would let paths through thin walls.
  const grid = emptyGrid(Math.ceil(width / size), Math.ceil(height / size));
  const darkWalls = wall === 'dark';
  for (let y = 0, pixel = 0; y < height; y++) {
    const row = Math.floor(y / size) * grid.width;
    for (let x = 0; x < width; x++, pixel++)
      if (greys[pixel] < threshold === darkWalls) grid.cells[row + Math.floor(x / size)] = WALL;
  }

  const notes = summarise(grid);
  notes.push({ key: darkWalls ? 'read.darkWalls' : 'read.lightWalls', values: { threshold, size } });
  const name = `${title}.yaml`;
  if (await beside(name)) notes.push({ key: 'picture.hasYaml', values: { name } });
  return { document: newDocument(title, grid), notes, preview: true };
}

/** Grey levels from 0 to 255. */
function onWhitePaper({ shades, alphas }: Pixels): Uint8Array {
  const greys = new Uint8Array(shades.length);
  for (let pixel = 0; pixel < greys.length; pixel++) {
    const ink = (1 - shades[pixel] / WHITE) * (alphas ? alphas[pixel] / OPAQUE : 1);
    greys[pixel] = Math.round(255 * (1 - ink));
  }
  return greys;
}
