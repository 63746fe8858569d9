import { Problem } from '../../locales/problem';
import { emptyGrid, FLOOR, type Grid } from '../../maps/grid';
import { checkGridSize } from '../../maps/limits';
import { rowReader, writeRows } from '../symbol-rows';
import { changed } from './changed';
import type { SavedGrid, SavedTerrain } from './schema';

const DIGITS = '.#abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const PLAIN = emptyGrid(1, 1);

/** One character a cell while the palette allows, so that the rows look like the map. */
function symbolsFor(count: number): string[] {
  let symbols = [...DIGITS];
  while (symbols.length < count) {
    const shorter = symbols;
    symbols = [...DIGITS].flatMap((digit) => shorter.map((rest) => digit + rest));
  }
  return symbols.slice(0, count);
}

function savePalette({ palette }: Grid): SavedTerrain[] {
  return symbolsFor(palette.length).map((symbol, index) => {
    const fields = changed(palette[index], PLAIN.palette[FLOOR]);
    return { symbol, ...fields, colour: fields.colour ?? undefined };
  });
}

const PLAIN_PALETTE = savePalette(PLAIN);

export function saveGrid(grid: Grid): SavedGrid {
  const { moves, diagonal, radius, coordinates } = PLAIN;
  const palette = savePalette(grid);
  const unlessSame = <T>(value: T, usual: T): T | undefined =>
    JSON.stringify(value) === JSON.stringify(usual) ? undefined : value;
  return {
    width: grid.width,
    height: grid.height,
    ...changed<Pick<Grid, 'moves' | 'diagonal' | 'radius' | 'coordinates'>>(grid, {
      moves,
      diagonal,
      radius,
      coordinates,
    }),
    directions: unlessSame(grid.directions, PLAIN.directions),
    palette: unlessSame(palette, PLAIN_PALETTE),
    rows: writeRows(
      grid,
      palette.map(({ symbol }) => symbol),
    ),
  };
}

export function restoreGrid({ palette = PLAIN_PALETTE, rows, ...fields }: SavedGrid): Grid {
  const { width, height } = fields;
  checkGridSize(width, height);
  if (rows.length !== height) throw new Problem('pathlab.rowCount', { found: rows.length, height });
  const grid = Object.assign(emptyGrid(width, height), fields);

  const symbols = new Map<string, number>();
  const { length } = palette[0].symbol;
  grid.palette = palette.map(({ symbol, ...terrain }, index) => {
    if (symbols.has(symbol) || symbol.length !== length) throw new Problem('pathlab.symbol', { symbol });
    const { cost = 1 } = terrain;
    if (cost <= 0) throw new Problem('pathlab.terrainCost', { symbol, cost });
    symbols.set(symbol, index);
    return { ...PLAIN.palette[FLOOR], ...terrain, colour: terrain.colour ?? null };
  });

  const readRow = rowReader(grid, symbols);
  rows.forEach((row, y) => {
    if (row.length !== width * length) {
      throw new Problem('pathlab.rowLength', { y, found: row.length, expected: width * length });
    }
    const x = readRow(row, y);
    if (x >= 0) throw new Problem('pathlab.cell', { x, y, symbol: row.slice(x * length, (x + 1) * length) });
  });
  return grid;
}
