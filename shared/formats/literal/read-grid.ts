import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { Query } from '../../maps/document';
import { emptyGrid, FLOOR, WALL, type Grid } from '../../maps/grid';
import { MAX_TERRAINS } from '../../maps/limits';
import type { Option } from '../choices';
import { costColour } from '../cost-colour';
import type { Input } from '../format';
import { paint } from '../maze/paint';
import { MEANINGS } from '../maze/symbols';
import { cellNumber } from './rows';
import { quote, type List } from './values';
import { hintedWalls } from './wall-hints';

const MOST_WALL_OPTIONS = 20;
const NO_WALL = 'none';

/** `query` holds the ends that are marked in the cells; `ends` are those given beside the grid. */
export function readGrid(
  rows: List[],
  ends: [row: number, column: number][],
  input: Input,
): { grid: Grid; query: Query; notes: Message[] } {
  const width = rows[0].items.length;
  const grid = emptyGrid(width, rows.length, '4');
  grid.coordinates = 'row-column';
  const numbers = distinctNumbers(rows);
  const underEnds = ends.map(([row, column]) => cellNumber(rows[row]?.items[column] ?? null));
  const wall = numbers.length > 0 ? askWall(numbers, underEnds, input) : NaN;
  const terrains = addTerrains(grid, numbers, wall);

  const query: Query = { start: null, goals: [] };
  rows.forEach(({ items, line }, row) => {
    items.forEach((item, column) => {
      const cell = row * width + column;
      const meaning = typeof item === 'string' ? MEANINGS.get(item) : undefined;
      if (meaning) return paint(grid, query, cell, meaning, line);
      const number = cellNumber(item);
      if (number === undefined) throw new Problem('literal.cell', { line, row, column, text: quote(item) });
      grid.cells[cell] = terrains.get(number)!;
    });
  });

  const notes: Message[] = [
    Number.isNaN(wall) ? { key: 'read.literalCells' } : { key: 'read.literalWall', values: { wall } },
  ];
  if (grid.palette.length > 2) notes.push({ key: 'read.literalCosts' });
  if (!numbers.every(isCost)) notes.push({ key: 'read.literalBlocked' });
  return { grid, query, notes };
}

const isCost = (number: number): boolean => number >= 0 && number < Infinity;

/** In rising order. */
function distinctNumbers(rows: List[]): number[] {
  const numbers = new Set<number>();
  for (const { items } of rows) {
    for (const item of items) {
      const number = cellNumber(item);
      if (number !== undefined) numbers.add(number);
    }
    if (numbers.size > MAX_TERRAINS - 2) throw new Problem('limit.terrains');
  }
  return [...numbers].sort((a, b) => a - b);
}

/** NaN where no number is the wall. */
function askWall(numbers: number[], underEnds: (number | undefined)[], { text, choices }: Input): number {
  const offered = new Set([0, 1, ...numbers.filter(isCost).slice(-MOST_WALL_OPTIONS)]);
  const options: Option[] = [...offered].map((number) => ({ value: String(number) }));
  options.push({ value: NO_WALL, label: { key: 'literal.noWall' } });
  const ask = (guess: number | string, doubt?: Message['key']): number =>
    Number(choices.one('wall', options, String(guess), doubt && { key: doubt }));

  const binary = numbers.every((number) => number === 0 || number === 1);
  if (!binary && !numbers.includes(0)) return ask(NO_WALL);
  if (!binary && numbers.filter(isCost).length === 1) return ask(NO_WALL);
  const hints = hintedWalls(text);
  if (hints.length === 1) return ask(hints[0]);
  if (!binary) return ask(0, 'literal.zeroDoubt');
  if (underEnds.length > 1 && underEnds.every((number) => number === 1)) return ask(0, 'literal.endsDoubt');
  return ask(1, hints.length > 1 ? 'literal.hintDoubt' : undefined);
}

/** Each number's place in the palette. */
function addTerrains({ palette }: Grid, numbers: number[], wall: number): Map<number, number> {
  const terrainOf = (cost: number, rank: number): number => {
    if (cost === wall || !isCost(cost)) return WALL;
    if (cost === 0 || cost === 1) return FLOOR;
    const colour = costColour(rank, numbers.length);
    return palette.push({ name: String(cost), colour, cost, passable: true }) - 1;
  };
  return new Map(numbers.map((number, rank) => [number, terrainOf(number, rank)]));
}
