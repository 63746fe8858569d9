import { expect, test } from 'vitest';
import { drawnGrid } from '../../maps/examples/drawn-grid';
import { example } from '../../maps/examples/catalogue';
import { isPassable, type Grid } from '../../maps/grid';
import { readPastedMap } from '../catalogue';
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
