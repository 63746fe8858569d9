import type { Grid } from '../maps/grid';

// Grids as rows of ASCII symbols, all of one length. Both loops run once per cell of a grid that can
// have 67 million, so they work on character codes and make no string per cell.

const ASCII = 128;

/** `symbols` has one entry for each entry of the palette. */
export function writeRows({ width, height, cells }: Grid, symbols: string[]): string[] {
  const { length } = symbols[0];
  const codes = Uint8Array.from(symbols.join(''), (character) => character.charCodeAt(0));
  const row = new Uint8Array(width * length);
  const decoder = new TextDecoder();
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0, at = 0; x < width; x++) {
      const first = cells[y * width + x] * length;
      for (let i = 0; i < length; i++) row[at++] = codes[first + i];
    }
    return decoder.decode(row);
  });
}

/** A function that fills row y of the grid, and returns the x of the first unknown symbol, or -1. */
export function rowReader(
  { width, cells }: Grid,
  symbols: Map<string, number>,
): (row: string, y: number) => number {
  const [{ length }] = symbols.keys();
  const keyAt = (text: string, at: number): number => {
    let key = 0;
    for (let i = at; i < at + length; i++) key = key * ASCII + Math.min(text.charCodeAt(i), ASCII - 1);
    return key;
  };
  const terrains = new Int32Array(ASCII ** length).fill(-1);
  for (const [symbol, terrain] of symbols) terrains[keyAt(symbol, 0)] = terrain;
  return (row, y) => {
    for (let x = 0; x < width; x++) {
      const terrain = terrains[keyAt(row, x * length)];
      if (terrain < 0) return x;
      cells[y * width + x] = terrain;
    }
    return -1;
  };
}
