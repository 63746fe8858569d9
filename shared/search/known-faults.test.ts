// Inputs on which published path finders went wrong.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newDocument } from '../maps/document';
import { example } from '../maps/examples/catalogue';
import { drawnGrid } from '../maps/examples/drawn-grid';
import { emptyGrid, WALL } from '../maps/grid';
import { between, graphOf, run } from '../testing/run';
import { ALGORITHMS } from './algorithms/catalogue';
import { ALGORITHM_IDS, defaultSettings } from './settings';
import { Engine, finish, solve } from './solve';

const romania = example('romania');

test.each(ALGORITHM_IDS)('%s: the start is the goal', (algorithm) => {
  const document = ALGORITHMS[algorithm].unavailable
    ? between(drawnGrid(['S.G']), '1,0', '1,0')
    : between(romania, 'Arad', 'Arad');
  expect(run(document, { algorithm })).toMatchObject({
    status: 'found',
    path: [document.query.start],
    cost: 0,
    expanded: 0,
  });
});

test.each(['bi-dijkstra', 'bi-astar'])('%s does not stop at the first meeting', (algorithm) => {
  expect(run(graphOf('s-v 6, v-t 6, s-t 10', 's t'), { algorithm }).cost).toBe(10);
  expect(run(graphOf('1>2 6, 2>5 6, 1>3 7, 3>5 6, 1>4 10, 4>5 1', '1 5'), { algorithm }).cost).toBe(11);
});

test('two-way BFS alternates by layer', () => {
  expect(run(between(romania, 'Rimnicu Vilcea', 'Giurgiu'), { algorithm: 'bi-bfs' }).edges).toHaveLength(3);
});

test('two-way A* makes no needless kinks', () => {
  const { names } = run(drawnGrid(['........', 'S......G', '........'], '8'), { algorithm: 'bi-astar' });
  expect(names).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((x) => `${x},1`));
});

test('IDA* on an open grid with one wall ends at its budget, in memory that follows the depth', () => {
  const grid = emptyGrid(60, 60, '8');
  for (let y = 10; y < 50; y++) grid.cells[y * 60 + 30] = WALL;
  const engine = new Engine(grid);
  const result = finish(
    solve(
      engine,
      { start: 30 * 60 + 5, goals: [30 * 60 + 55] },
      { ...defaultSettings(), algorithm: 'idastar' },
      { check: false },
    ),
  );
  expect(result).toMatchObject({ status: 'limit', raise: 'budget', expanded: 1_000_000 });
  expect(engine.workspace.tree.slots).toBeLessThan(8 * 60);
  expect(engine.workspace.tree.branches.length).toBe(3 * 1024);
});

test.each(['jps', 'theta'])('%s refuses graphs and uneven terrain', (algorithm) => {
  const document = drawnGrid(['S.G']);
  document.map.palette.push({ name: 'mud', colour: null, cost: 2, passable: true });
  expect(run(document, { algorithm }).cost).toBe(2);
  document.map.cells[1] = 2;
  expect(() => run(document, { algorithm })).toThrow('unavailable.terrain');
  expect(() => run(romania, { algorithm })).toThrow('unavailable.graph');
});

test('a jump may be longer than its table can say', () => {
  const document = newDocument('', emptyGrid(70_000, 2, '8'), { start: 0, goals: [69_999] });
  expect(run(document, { algorithm: 'jps' }).cost).toBe(69_999);
});

test('Theta* crosses open ground in one straight line', () => {
  const { names, cost } = run(drawnGrid(['S....', '.....', '.....', '....G'], '8'), {
    algorithm: 'theta',
  });
  expect([names, cost]).toEqual([['0,0', '4,3'], 5]);
});

test('the frontier is reordered after a cheaper way is found', () => {
  expect(run(graphOf('a>b 4, a>c 6, a>d 1, d>c 1, c>b 1', 'a b')).cost).toBe(3);
});

test('closed nodes are reopened', () => {
  expect(run(graphOf('A>B 3, B>C 3, C>D 3, A>C 8, A>D 10', 'A D', { A: 9, B: 6 })).cost).toBe(9);
});

test('a heuristic that overestimates is found out', () => {
  const result = run(graphOf('1>0 11, 1>2 1, 2>0 6', '1 0', { 1: 36, 2: 16 }));
  expect(result).toMatchObject({ cost: 11, optimal: false, bestCost: 7 });
});

test('the heuristic is scaled by the cheapest terrain, not the local one', () => {
  const document = drawnGrid(['S..G', '....']);
  document.map.palette.push({ name: 'mud', colour: null, cost: 2, passable: true });
  document.map.cells[1] = 2;
  expect(run(document).cost).toBe(4);
});

test('no path', () => {
  const result = run(drawnGrid(['S...', '.##.', '.#.#', '.##G']));
  expect(result).toMatchObject({ status: 'no-path', path: [], cost: null, optimal: null, expanded: 8 });
});

test('rounding noise reopens nothing on an empty grid: one expansion a move', () => {
  const grid = emptyGrid(200, 200, '8');
  const engine = new Engine(grid);
  const cell = fc.nat(200 * 200 - 1);
  const property = fc.property(cell, cell, (start, goal) => {
    const { expanded, path } = run(newDocument('', grid, { start, goals: [goal] }), {}, engine);
    expect(expanded).toBe(path.length - 1);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('rounding noise on a graph is neither a cheaper way nor a lower key', () => {
  const { order, names, cost } = run(graphOf('s>a 0.1, a>b 0.2, s>c 0.3, b>t 0.3, c>t 0.3', 's t'), {
    rules: { ties: 'name' },
  });
  expect([order.join(''), names.join(''), cost]).toEqual(['sabc', 'sabt', 0.6]);
});

test('an end off the map or in a wall is named', () => {
  const document = drawnGrid(['S.#', '..G']);
  expect(() => run(between(document, '2,0', '0,0'))).toThrow('place.startInWall {"name":"2,0"}');
  expect(() => run(between(document, '0,0', '2,0'))).toThrow('place.goalInWall {"name":"2,0"}');
  expect(() => between(document, '0,0', '1,2')).toThrow('place.offMap {"name":"1,2","width":3,"height":2}');
});

test('x is the column', () => {
  expect(run(drawnGrid(['S..', '##G'])).names).toEqual(['0,0', '1,0', '2,0', '2,1']);
});

test('DFS follows a corridor of half a million cells through a 1024 × 1024 maze', () => {
  const grid = emptyGrid(1024, 1024);
  for (let y = 1; y < 1024; y += 2) {
    grid.cells.fill(WALL, y * 1024, (y + 1) * 1024);
    grid.cells[y * 1024 + (y % 4 === 1 ? 1023 : 0)] = 0;
  }
  const settings = { ...defaultSettings(), algorithm: 'dfs' };
  const { cost } = finish(solve(new Engine(grid), { start: 0, goals: [1023 * 1024] }, settings));
  expect(cost).toBe(512 * 1025 - 1);
});
