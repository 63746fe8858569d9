import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { Query } from '../../maps/document';
import { emptyGrid, FLOOR, WALL, type Grid } from '../../maps/grid';
import { MAX_TERRAINS } from '../../maps/limits';
import type { Choices } from '../choices';
import { costColour } from '../cost-colour';
import { countNote } from '../summary';
import { excerpt } from '../text';
import type { Section } from './sections';

const WALL_MARK = /^[#x]$/i;
const MARK = /^[#x.sg]$/i;

export function isGridCell({ sheet }: Section, row: number, column: number): boolean {
  return sheet.isNumber(row, column) || MARK.test(sheet.text(row, column));
}

/** Without the numbers that pandas, or a person, puts above the columns and beside the rows. */
export function withoutRulers(section: Section): Section {
  const { sheet, rows, left, right } = section;
  const first = sheet.roughNumber(rows[0], left + 1);
  const ruled =
    rows.length > 1 &&
    !sheet.isNumber(rows[0], left) &&
    (first === 0 || first === 1) &&
    right - left > 2 &&
    sheet.texts(rows[0], left + 1).every((text, index) => text === String(first + index)) &&
    rows.slice(1).every((row, index) => sheet.roughNumber(row, left) === first + index);
  return ruled ? { ...section, rows: rows.slice(1), left: left + 1 } : section;
}

export function readGrid(section: Section, choices: Choices): { grid: Grid; query: Query; notes: Message[] } {
  const { sheet, rows, left } = section;
  const width = sheet.width(rows[0]) - left;
  const uneven = rows.find((row) => sheet.width(row) - left !== width);
  if (uneven !== undefined)
    throw new Problem('csv.gridRow', { line: sheet.line(uneven), found: sheet.width(uneven) - left, width });
  const grid = emptyGrid(width, rows.length, '4');
  grid.coordinates = 'row-column';
  const eachCell = (visit: (row: number, column: number, cell: number) => void): void =>
    rows.forEach((row, y) => {
      for (let x = 0; x < width; x++) visit(row, left + x, y * width + x);
    });

  let [zeros, ones, costs, blocked] = [0, 0, 0, 0];
  eachCell((row, column) => {
    if (!isGridCell(section, row, column)) {
      const text = excerpt(sheet.text(row, column));
      throw new Problem('csv.gridCell', { line: sheet.line(row), column: column + 1, text });
    }
    const value = sheet.roughNumber(row, column);
    if (value === 0) zeros++;
    else if (value === 1) ones++;
    else if (value > 0 && value < Infinity) costs++;
    else if (!Number.isNaN(value) || WALL_MARK.test(sheet.text(row, column))) blocked++;
  });
  const mixed = zeros > 0 && (costs > 0 || (ones > 0 && blocked > 0));
  const wall = choices.one(
    'wall',
    [
      { value: '1', label: { key: 'option.wallOne' } },
      { value: '0', label: { key: 'option.wallZero' } },
    ],
    zeros > 0 && (!mixed || zeros > ones + costs) ? '1' : '0',
    mixed && zeros > ones + costs ? { key: 'csv.doubtWall' } : undefined,
  );

  const query: Query = { start: null, goals: [] };
  const terrains = new Map<number, number>();
  const terrainOf = (cost: number): number => {
    if (cost === Number(wall) || cost < 0 || cost === Infinity) return WALL;
    if (cost === 0 || cost === 1) return FLOOR;
    if (!terrains.has(cost)) {
      if (grid.palette.length === MAX_TERRAINS) throw new Problem('csv.manyCosts');
      terrains.set(cost, grid.palette.push({ name: String(cost), colour: null, cost, passable: true }) - 1);
    }
    return terrains.get(cost)!;
  };
  eachCell((row, column, cell) => {
    if (sheet.isNumber(row, column)) {
      grid.cells[cell] = terrainOf(sheet.number(row, column));
      return;
    }
    const mark = sheet.text(row, column).toUpperCase();
    if (WALL_MARK.test(mark)) grid.cells[cell] = WALL;
    if (mark === 'G') query.goals.push(cell);
    if (mark !== 'S') return;
    if (query.start !== null) throw new Problem('csv.twice', { line: sheet.line(row), name: mark });
    query.start = cell;
  });
  [...terrains]
    .sort(([a], [b]) => a - b)
    .forEach(([, terrain], rank) => (grid.palette[terrain].colour = costColour(rank, terrains.size)));

  const notes: Message[] = wall === '1' ? [{ key: 'read.matrix' }] : [{ key: 'read.costGrid' }];
  return { grid, query, notes: [...notes, ...countNote('csv.zeroWalls', wall === '0' && mixed ? zeros : 0)] };
}
