import { Problem } from '../../locales/problem';
import { newDocument } from '../../maps/document';
import { emptyGrid, FLOOR, WALL } from '../../maps/grid';
import type { Option } from '../choices';
import type { Input, Reading } from '../format';
import { decodePicture } from '../picture/decode';
import { OPAQUE, WHITE } from '../picture/pixels';
import { countNote, namesNote, summarise } from '../summary';
import { readMetadata, type Metadata } from './metadata';
import { FREE, OCCUPIED, terrainOf, UNKNOWN, UNKNOWN_GREY } from './occupancy';

const PASSAGE: Option[] = [
  { value: 'blocked', label: { key: 'option.blockedCells' } },
  { value: 'free', label: { key: 'option.freeCells' } },
];

export async function read({ title, text, choices, beside }: Input): Promise<Reading> {
  const metadata = readMetadata(text);
  const { image, frame, mode } = metadata;
  const bytes = await beside(image);
  if (!bytes) throw new Problem('ros.noImage', { name: image });
  const { width, height, shades, alphas } = await decodePicture(image, bytes);

  // The cells hold occupancies until the palette is known.
  const grid = emptyGrid(width, height, '8');
  const { cells, palette } = grid;
  const byShade = new Uint8Array(WHITE + 1).map((_, shade) => occupancyAt(shade, metadata));
  const counts = new Int32Array(UNKNOWN + 1);
  const masks = mode === 'raw' ? null : alphas;
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = masks && masks[cell] < OPAQUE ? UNKNOWN : byShade[shades[cell]];
    counts[cells[cell]]++;
  }

  const partial = cells.length - counts[FREE] - counts[OCCUPIED] - counts[UNKNOWN];
  const unknownAs = counts[UNKNOWN] > 0 && choices.one('unknown', PASSAGE, 'blocked');
  const partialAs =
    partial > 0 &&
    choices.one(
      'partlyOccupied',
      [{ value: 'cost', label: { key: 'option.dearerCells' } }, ...PASSAGE],
      'cost',
    );
  const entries = Array.from(counts, (count, occupancy) => {
    if (count === 0 || occupancy === FREE) return FLOOR;
    if (occupancy === OCCUPIED) return WALL;
    const treatment = occupancy === UNKNOWN ? unknownAs : partialAs;
    const change = treatment === 'cost' ? {} : { cost: 1, passable: treatment === 'free' };
    return palette.push({ ...terrainOf(occupancy), ...change }) - 1;
  });
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = entries[cells[cell]];

  const notes = summarise(grid);
  notes.push(
    ...countNote(unknownAs === 'free' ? 'read.unknownFree' : 'read.unknownBlocked', counts[UNKNOWN]),
    { key: 'read.metres', values: { size: frame.cellSize, x: frame.origin[0], y: frame.origin[1] } },
    ...countNote('ros.partialCost', partialAs === 'cost' ? partial : 0),
    ...namesNote('ros.assumed', metadata.assumed),
    ...namesNote('ros.ignored', metadata.ignored),
  );
  const unknownShade = UNKNOWN_GREY * (WHITE / 255);
  if (mode === 'trinary' && byShade[unknownShade] === FREE && shades.includes(unknownShade))
    notes.push({ key: 'ros.greyIsFree', values: { free: metadata.free } });
  return { document: { ...newDocument(title, grid), frame }, notes };
}

/** As in Nav2's map_server. */
function occupancyAt(shade: number, { mode, negate, free, occupied }: Metadata): number {
  if (mode === 'raw') {
    const grey = Math.round((shade * 255) / WHITE);
    return grey <= OCCUPIED ? grey : UNKNOWN;
  }
  const share = (negate ? shade : WHITE - shade) / WHITE;
  if (share <= free) return FREE;
  if (share >= occupied) return OCCUPIED;
  return mode === 'scale' ? Math.round((OCCUPIED * (share - free)) / (occupied - free)) : UNKNOWN;
}
