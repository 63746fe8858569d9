import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawnGrid } from '../../maps/examples/drawn-grid';
import { example } from '../../maps/examples/catalogue';
import { isPassable, type Grid } from '../../maps/grid';
import { survivesDamage } from '../../testing/pasted';
import { grids } from '../../testing/random-maps';
import { readMap, readPastedMap, type ReadOptions } from '../catalogue';
import { read } from './read';
import { readScenario } from './scenario';
import { write } from './write';

const MAP = 'type octile\nheight 2\nwidth 4\nmap\n.G@O\nTSW.\n';
const open = (text: string) => read({ title: '', text });
const scenario = (text: string) => readScenario(new TextEncoder().encode(text));

test('every terrain letter is read, with x as the column', () => {
  const { document, notes } = open(MAP);
  const grid = document.map as Grid;
  expect(grid).toMatchObject({ width: 4, height: 2, moves: '8' });
  expect([...grid.cells].map((_, cell) => Number(isPassable(grid, cell))).join('')).toBe('11000101');
  expect(grid.palette.map(({ name }) => name)).toEqual(['', '', 'Trees', 'Swamp', 'Water']);
  expect(notes).toContainEqual({ key: 'movingai.water' });
});

test.each([
  MAP.replaceAll('\n', '\r\n'),
  MAP.replaceAll('\n', ' \n\n'),
  MAP.trimEnd(),
  MAP.replace('height 2\nwidth 4', 'WIDTH  4\nHeight\t2'),
])('%j is the same map', async (text) => {
  expect((await readPastedMap('', text)).document.map).toEqual(open(MAP).document.map);
});

test.each([
  [MAP.slice(0, -3), 'movingai.truncated {"found":1,"height":2}'],
  [MAP.slice(0, 17), 'file.truncated'],
  [`${MAP}....`, 'movingai.extraRows {"line":7'],
  [MAP.replace('.G', '.'), 'movingai.rowLength {"line":5'],
  [MAP.replace('S', '?'), 'movingai.letter {"line":6,"column":2'],
  [MAP.replace('octile', 'hex'), 'movingai.header {"line":1'],
  [MAP.replace('width 4\n', ''), 'movingai.noSize'],
  [MAP.replace('4', '1000000000'), 'limit.cells'],
])('%j is refused', (text, problem) => expect(() => open(text)).toThrow(problem));

test('writing keeps the terrain, and says what it leaves out', () => {
  expect(write(open(MAP).document)).toEqual({ text: MAP.replace('G@O', '.@@'), notes: [] });
  const drawn = drawnGrid(['S#G']);
  drawn.map.palette[0].cost = 2;
  expect(write(drawn).notes.map(({ key }) => key)).toEqual(['lost.terrain', 'lost.moves', 'lost.ends']);
  expect(() => write(example('romania'))).toThrow('movingai.graph');
});

test('any grid keeps its walls when it is written and read again', () => {
  const walls = (grid: Grid) => [grid.width, [...grid.cells].map((_, cell) => isPassable(grid, cell))];
  const property = fc.property(grids(), (document) => {
    expect(walls(open(write(document).text).document.map as Grid)).toEqual(walls(document.map));
  });
  fc.assert(property, { seed: 1 });
});

test('a scenario is read with tabs or spaces, and names its map without the folder', () => {
  const query = { map: 'my den.map', width: 4, height: 2, start: [0, 1], goal: [3, 0], optimalCost: 3.41 };
  const text =
    'version 1.0\r\n0\tmaps/my den.map\t4\t2\t0\t1\t3\t0\t3.41\r\n\r\n1 my den.map 4 2 0 1 3 0 3.41';
  expect(scenario(text)).toEqual([
    { line: 2, ...query },
    { line: 4, ...query },
  ]);
});

test.each([
  ['version 1\n', 'scenario.empty'],
  [MAP, 'scenario.line {"line":1'],
  ['version 1\n0 a.map 4 2 0 1 3 0 3\n0 a.map 4', 'file.truncated {"line":3}'],
])('the scenario %j is refused', (text, problem) => expect(() => scenario(text)).toThrow(problem));

const SCENARIO = 'version 1\n0\tmaps/den.map\t4\t2\t0\t0\t1\t1\t2\n0\tmaps/den.map\t4\t2\t1\t1\t1\t0\t1\n';
const bytes = (text: string) => new TextEncoder().encode(text);
const beside = async (name: string) => (name === 'den.map' ? bytes(MAP) : null);
const openScenario = (options: ReadOptions, text = SCENARIO) => readMap('a.scen', bytes(text), options);

test('a scenario opens its map at the first query, and offers the others', async () => {
  expect(await openScenario({ beside })).toMatchObject({
    document: { title: 'den', query: { start: 0, goals: [5] } },
    preview: true,
    choices: [{ name: 'query', doubt: undefined, options: [{ value: '1' }, { value: '2' }] }],
  });
  const second = { name: 'other.map', bytes: bytes(MAP) };
  const { document } = await openScenario({ beside, second, choices: { query: '2' } });
  expect(document).toMatchObject({ title: 'other', query: { start: 5, goals: [1] } });
});

test.each([
  [SCENARIO.replace('den', 'cave'), {}, 'scenario.noMap {"name":"cave.map"}'],
  [SCENARIO, { second: { name: 'x.map', bytes: bytes('type octile') } }, 'scenario.badMap'],
  [SCENARIO, { choices: { query: '3' } }, 'import.notOption'],
  [SCENARIO.replace('4', '5'), {}, 'scenario.otherSize {"line":2'],
  [SCENARIO.replace('0\t0', '4\t0'), {}, 'scenario.offMap {"line":2,"x":4,"y":0}'],
  [SCENARIO.replace('0\t0', '2\t0'), {}, 'scenario.inWall {"line":2,"x":2,"y":0}'],
])('%j with %o does not open', (text, options, problem) =>
  expect(openScenario({ beside, ...options }, text)).rejects.toThrow(problem),
);

test('a damaged scenario opens or is refused', () => survivesDamage(SCENARIO, { beside }));
