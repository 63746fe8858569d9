import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { Problem } from '../../locales/problem';
import type { MapDocument } from '../../maps/document';
import { example } from '../../maps/examples/catalogue';
import { isPassable, type Grid } from '../../maps/grid';
import { grids } from '../../testing/random-maps';
import { readMap } from '../catalogue';
import type { ChoiceValues } from '../choices';
import { encodePgm } from '../picture/pgm';
import { write } from './write';

const YAML =
  'image: m.pgm\nresolution: 0.05\norigin: [-1.5, 2, 0.5]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n';
const row = (...greys: number[]) => encodePgm(greys.length, 1, (pixel) => greys[pixel]);
const open = (
  text: string,
  picture = row(254, 0, 205, 100, 50),
  choices: ChoiceValues = {},
  name = 'm.pgm',
) =>
  readMap('m.yaml', Buffer.from(text), { choices, beside: async (path) => (path === name ? picture : null) });
const keys = ({ notes }: { notes: { key: string }[] }) =>
  notes.map(({ key }) => key).filter((key) => !key.startsWith('read.'));

function named({ map }: MapDocument): string {
  const { cells, palette } = map as Grid;
  return [...cells].map((entry) => palette[entry].name || '.#'[entry]).join(' ');
}

function reopen(document: MapDocument, stem = 'm') {
  const { text, beside } = write(document, stem);
  return open(text, beside![0].bytes, {}, `${stem}.pgm`);
}

test('a map opens at once, with its frame, 8 moves and unknown cells blocked', async () => {
  const opened = await open(YAML);
  expect(opened.document.frame).toEqual({
    origin: [-1.5, 2],
    rotation: 0.5,
    cellSize: 0.05,
    unit: 'm',
    yAxis: 'up',
  });
  expect(opened).toMatchObject({ preview: false, document: { map: { moves: '8' } } });
  expect(keys(opened)).toEqual([]);
  expect(isPassable(opened.document.map as Grid, 2)).toBe(false);
  expect(isPassable((await open(YAML, undefined, { unknown: 'free' })).document.map as Grid, 2)).toBe(true);
});

test.each([
  [YAML, '. # Unknown Unknown #', []],
  [YAML.replace('negate: 0', 'negate: true'), '# . # Unknown Unknown', []],
  [YAML.replace('0.196', '0.25'), '. # . Unknown #', ['ros.greyIsFree']],
  [`${YAML}mode: scale`, '. # . 91% #', ['ros.partialCost']],
  [`${YAML}mode: RAW`, 'Unknown . Unknown # 50%', ['ros.partialCost']],
  [
    `${YAML.slice(0, YAML.indexOf('negate'))}__proto__: 1`,
    '. # Unknown Unknown #',
    ['ros.assumed', 'ros.ignored'],
  ],
])('%j gives %s', async (text, cells, notes) => {
  const opened = await open(text);
  expect([named(opened.document), keys(opened)]).toEqual([cells, notes]);
});

test('transparent pixels are unknown, and colours are averaged', async () => {
  const data = Uint8Array.of(255, 255, 255, 254, 255, 0, 0, 255, 205, 205, 205, 255);
  expect(named((await open(YAML, encode({ width: 3, height: 1, data }))).document)).toBe('Unknown # Unknown');
});

test.each([
  ['cost', { cost: 1.5, passable: true }],
  ['free', { cost: 1, passable: true }],
  ['blocked', { passable: false }],
])('partly occupied cells can be %s', async (partlyOccupied, terrain) =>
  expect(
    ((await open(`${YAML}mode: raw`, row(50), { partlyOccupied })).document.map as Grid).palette[2],
  ).toMatchObject(terrain),
);

test.each([
  `\uFEFF# Title\n---\n${YAML.replaceAll('\n', ' \r\n\r\n')}`,
  YAML.replace('resolution: 0.05', 'Resolution: 0,05'),
  YAML.replace('[-1.5, 2, 0.5]', '\n- -1.5\n- 2e0\n- "0.5"'),
])('%j is the same map', async (text) =>
  expect((await open(text)).document).toEqual((await open(YAML)).document),
);

test.each([
  ['name: CI\non: push', 'ros.foreign'],
  [YAML.replace('m.pgm', 'n.pgm'), 'ros.noImage {"name":"n.pgm"}'],
  [YAML.replace('origin', 'centre'), 'ros.missing {"name":"origin"}'],
  [YAML.replace('0.05', '0'), 'ros.resolution {"line":2'],
  [YAML.replace('-1.5', '-1,5'), 'ros.origin {"line":3'],
  [YAML.replace('0.65', '65'), 'ros.threshold {"line":5'],
  [YAML.replace('0.65', '0.1'), 'ros.thresholdOrder'],
  [`${YAML}mode: binary`, 'ros.mode {"line":7'],
  [`${YAML}Negate: 1`, 'ros.twice {"line":7'],
  [`My map\n${YAML}`, 'ros.syntax {"line":1'],
  [`${YAML}a: ${'['.repeat(5000)}`, 'ros.syntax'],
])('refusal %# is explained', (text, problem) => expect(open(text)).rejects.toThrow(problem));

test('a damaged file opens, or is refused with a reason', () => {
  const damage = fc.tuple(
    fc.nat(YAML.length),
    fc.constantFrom(0, 1, 3, 999),
    fc.constantFrom('', '*a', '&a ', '!!x ', '? ', '1e999', ...'[]{}:,-"\n\t'),
  );
  const survives = fc.asyncProperty(damage, async ([at, length, insert]) => {
    const outcome = await open(YAML.slice(0, at) + insert + YAML.slice(at + length)).catch((error) => error);
    if (!(outcome instanceof Problem)) expect(outcome).toHaveProperty('document');
  });
  return fc.assert(survives, { seed: 1, numRuns: 500 });
});

test('any grid keeps its walls and its frame, under any name', () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true });
  const stems = fc.constantFrom('m', '北京', 'a: #b', '[1]', '*a&b');
  const roundTrips = fc.asyncProperty(
    grids(),
    number,
    number,
    number,
    stems,
    async (document, x, y, rotation, stem) => {
      document.frame = { origin: [x, y], rotation, cellSize: 0.025, unit: 'm', yAxis: 'up' };
      const { map, frame } = (await reopen(document, stem)).document;
      expect(map).toMatchObject({
        width: document.map.width,
        cells: document.map.cells.map((entry) => Number(entry === 1)),
      });
      expect(frame).toEqual(document.frame);
    },
  );
  return fc.assert(roundTrips, { seed: 1 });
});

test('a ROS map of any mode is written without loss', () => {
  const greys = fc.array(fc.nat(255), { minLength: 1 });
  const roundTrips = fc.asyncProperty(
    greys,
    fc.constantFrom('trinary', 'scale', 'raw'),
    async (pixels, mode) => {
      const { document } = await open(`${YAML}mode: ${mode}`, row(...pixels));
      expect((await reopen(document)).document).toEqual(document);
      expect(write(document, 'm').notes).toEqual([]);
    },
  );
  return fc.assert(roundTrips, { seed: 1, numRuns: 50 });
});

test('writing uses the usual greys, and says what it leaves out', async () => {
  const { document } = await open(YAML, row(255, 9, 128), { unknown: 'free' });
  expect(write(document, 'm')).toEqual({
    text: YAML.replace('\n', '\nmode: trinary\n'),
    beside: [{ name: 'm.pgm', bytes: row(254, 0, 205) }],
    notes: [{ key: 'ros.unknownReopens' }],
  });
  (document.map as Grid).palette[2].cost = 4;
  const changed = { ...document, frame: null, query: { start: 0, goals: [] } };
  expect(keys(write(changed, 'm'))).toEqual(['lost.terrain', 'ros.noScale', 'lost.ends']);
  expect(() => write(example('romania'), 'm')).toThrow('ros.graph');
});
