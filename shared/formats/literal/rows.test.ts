import { expect, test } from 'vitest';
import { paste, survivesDamage } from '../../testing/pasted';
import { hintedWalls } from './wall-hints';

const PATH = '[[0, 1, 0], [1, 0, 1], [0, 1, 0]]';
const [AS_GRAPH, AS_GRID] = ['0: 1 1; 1: 0 1, 2 1; 2: 1 1', '.#./#.#/.#.'];

test.each([
  [`adj = ${PATH}`, AS_GRAPH, undefined],
  [`maze = ${PATH}`, AS_GRID, undefined],
  [`graph = ${PATH}\nstart = (0, 0)`, 'S#./#.#/.#.', undefined],
  [PATH, AS_GRAPH, 'contents'],
  ['[[0, 1], [0, 0]]', '.#/..', undefined],
  ['[[0 1 0 0]\n [0 0 0 1]]', '.#../...#', undefined],
  ['int m[2][4] = {{0, 1, 0, 0}, {0, 0, 0, 1}};', '.#../...#', undefined],
  ['grid = ["0100", "S00G"]', '.#../S..G', undefined],
  ["[['S', 0, 1], [0, 0, 'G']]", 'S.#/..G', undefined],
  ['# 1 = free\ngrid = [[1, 0], [1, 1]]', '.#/..', undefined],
  ['# 1 = free, 1 = wall\ngrid = [[1, 0], [1, 1]]', '#./##', 'wall'],
  ['grid = [[1, 0], [1, 1]]\nstart = (0, 0)\nend = (1, 1)', 'S#/.G', 'wall'],
  ['[[1, 2, 1, 1], [1, -1, None, 2.5]]', '.2../.##2.5', undefined],
  ['grid = [[0, 1], [5, 1]]', '#./5.', 'wall'],
  ['[[0, 4, inf], [4, 0, 2], [None, 2, -1]]', '0: 1 4; 1: 0 4, 2 2; 2: 1 2', undefined],
  ['[[0, 4, 0], [0, 0, 2], [0, 0, 0]]', '0: 1 4; 1: 0 4, 2 2; 2: 1 2', undefined],
  ["cities = ['A', 'B']\nm = [[0, 4], [5, 0]]", 'A: B 4; B: A 5', undefined],
  ['edges = [(1, 2, 7), (2, 3, 1)]', '1: 2 7; 2: 1 7, 3 1; 3: 2 1', undefined],
  ['graph = [(1, 2, 7), (2, 3, 1)]', '1: 2 7; 2: 1 7, 3 1; 3: 2 1', 'contents'],
])('%j is read as %s', async (text, shown, doubt) =>
  expect(await paste(text)).toMatchObject({ shown, doubt }),
);

test('each guess can be overruled', async () => {
  expect(await paste(PATH, { contents: 'grid' })).toMatchObject({ shown: AS_GRID, doubt: undefined });
  expect((await paste(`maze = ${PATH}`, { wall: '0' })).shown).toBe('#.#/.#./#.#');
  expect((await paste('[[0, 4], [0, 0]]', { direction: 'one-way' })).shown).toBe('0: 1 4; 1:');
});

test('a matrix reports its unmatched entries, and takes ends and estimates by row', async () => {
  const text = "nodes = ['A', 'B', 'C']\nm = [[0, 4, 0], [4, 0, 1], [0, 0, 0]]\nh = [5, 1, 0]\nstart = 1";
  const { notes, document } = await paste(text);
  expect(notes.at(-1)).toEqual({ key: 'literal.unmatched', values: { total: 1, names: 'B → C' } });
  expect(document.query).toEqual({ start: 1, goals: [2] });
});

test.each([
  ['0 is free, 1 is a wall', [1]],
  ['1--> The cell is not blocked', [0]],
  ['0s are obstacles.', [0]],
  ['1 (walkable)', [0]],
  ['WALL = 0', [0]],
  ['1 表示可通行', [0]],
  ['0为障碍', [0]],
  ['if cell == 0: path.append(cell)', []],
  ['walls = 0', []],
  ['10 = wall', []],
])('the hint %j makes %j the wall', (text, walls) => expect(hintedWalls(text)).toEqual(walls));

test.each([
  ['adj = [[0, -2], [1, 0]]', 'literal.negativeCost'],
  ["adj = [[0, 1],\n['far', 0]]", 'literal.cost {"line":2'],
  ['adj = [[0, 1, 0, 0], [1, 0, 0, 0]]', 'literal.notSquare'],
])('%j is refused', (text, problem) => expect(paste(text)).rejects.toThrow(problem));

test.each([
  "nodes = ['A', 'B', 'C']\nadj = [[0, 4, inf], [4, 0, 1], [0, 0, 0]]\nh = [5, 1, 0]\nstart = 1",
  '# 0 = wall grid = [[1, 0, 5], # top [1, 1, 1]] start = (0, 0)',
  'maze = ["S.#", "..G"]',
])('%j opens or is refused when damaged', (text) => survivesDamage(text));
