import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'jpeg-js';
import { expect, test } from 'vitest';
import { Problem } from '../../locales/problem';
import type { Grid } from '../../maps/grid';
import { readMap } from '../catalogue';
import type { ChoiceValues } from '../choices';
import { encodePgm } from './pgm';

async function drawn(bytes: Uint8Array, choices: ChoiceValues = {}): Promise<string> {
  const { cells, width } = (await readMap('a.png', bytes, { choices })).document.map as Grid;
  return [...cells].map((entry, cell) => (cell > 0 && cell % width === 0 ? ' ' : '') + '.#'[entry]).join('');
}

const word = (value: number) => [value >>> 24, value >>> 16, value >>> 8, value].map((byte) => byte & 255);
function chunk(type: string, data: Iterable<number>): Buffer {
  const body = Buffer.concat([Buffer.from(type), Buffer.from([...data])]);
  return Buffer.from([...word(body.length - 4), ...body, ...word(crc32(body))]);
}
/** Each row of `data` begins with its filter, 0. */
function png(
  depth: number,
  type: number,
  data: number[],
  more: Buffer[] = [],
  size = [2, 2],
  interlace = 0,
): Buffer {
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...size.flatMap(word), depth, type, 0, 0, interlace]),
    ...more,
    chunk('IDAT', deflateSync(Buffer.from(data))),
    chunk('IEND', []),
  ]);
}
const pgm = (text: string) => Buffer.from(text, 'latin1');

/** 24 × 16, with a black block of 8 × 8 at the top left. */
const JPEG = encode(
  {
    width: 24,
    height: 16,
    data: Uint8Array.from({ length: 24 * 16 * 4 }, (_, at) => (at < 24 * 8 * 4 && at % 96 < 32 ? 0 : 255)),
  },
  90,
).data;

const SAME = Object.entries({
  'grey PNG': png(8, 0, [0, 0, 255, 0, 255, 255]),
  '1-bit PNG': png(1, 0, [0, 0x40, 0, 0xc0]),
  '16-bit PNG': png(16, 0, [0, 0, 255, 255, 0, 0, 255, 0, 255, 0]),
  'colour PNG': png(8, 2, [0, 0, 0, 99, ...[255, 255, 255], 0, ...Array(6).fill(255)]),
  'PNG on a clear ground': png(8, 4, [0, 0, 255, 0, 0, 0, 0, 0, 0, 0]),
  'PNG with a clear grey': png(8, 0, [0, 9, 0, 0, 0, 0], [chunk('tRNS', [0, 0])]),
  'indexed PNG': png(
    2,
    3,
    [0, 0x80, 0, 0x50],
    [chunk('PLTE', [0, 0, 0, 255, 255, 255, 0, 0, 0]), chunk('tRNS', [0])],
  ),
  'interlaced PNG': png(8, 0, [0, 0, 0, 255, 0, 255, 255], [], [2, 2], 1),
  'PNG with a broken colour profile': png(1, 0, [0, 0x40, 0, 0xc0], [chunk('iCCP', [1, 2, 3])]),
  'plain PGM': pgm('P2 # note\r\n2 2\n15\n0 15\n15 15'),
  'PGM that begins with a space’s value': pgm('P5\n#\n2 2\n255\n\x20\xff\xff\xff'),
  'PGM with CRLF': pgm('P5\r\n2 2\r\n255\r\n\0\xff\xff\xff'),
  '16-bit PGM': pgm('P5 2 2 1000\n\0\xff\x03\0\x03\0\x03\0'),
});

test.each(SAME)('a %s is read', async (_, bytes) => expect(await drawn(bytes)).toBe('#. ..'));

test.each([
  [1, '#.. ...'],
  [3, '... ..#'],
  [6, '.# .. ..'],
  [8, '.. .. #.'],
])('a JPEG of orientation %i is turned upright', async (orientation, expected) => {
  const exif = `ffe1001e4578696600004d4d002a000000080001011200030000000100${'0' + orientation}0000`;
  expect(await drawn(Buffer.concat([JPEG.subarray(0, 2), Buffer.from(exif, 'hex'), JPEG.subarray(2)]))).toBe(
    expected,
  );
});

test('the threshold suits a dim picture, and is shown with the other choices', async () => {
  const dim = pgm('P2 4 1 255 10 20 80 90');
  const opened = await readMap('a.pgm', dim, { beside: async (name) => (name === 'a.yaml' ? dim : null) });
  expect(opened.preview).toBe(true);
  expect(opened.choices.map(({ value }) => value)).toEqual(['51', '1', 'dark']);
  expect(opened.notes.at(-1)?.key).toBe('picture.hasYaml');
  expect(await drawn(dim, { threshold: '20' })).toBe('#...');
  expect(await drawn(dim, { wall: 'light' })).toBe('..##');
});

test('a wall one pixel thick survives large cells, and the last cells may be partial', async () =>
  expect(
    await drawn(
      encodePgm(10, 5, (pixel) => (pixel % 10 === 5 ? 0 : 255)),
      { cellSize: '4' },
    ),
  ).toBe('.#. .#.'));

test('a blank picture keeps its size', async () =>
  expect(await drawn(encodePgm(2, 2, () => 255))).toBe('.. ..'));

function jpegClaiming(side: number): Buffer {
  const bytes = Buffer.from(JPEG);
  bytes.writeUInt32BE(side * 0x10001, bytes.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  return bytes;
}

test.each([
  ['picture.tooLarge', png(8, 0, [0], [], [40_000, 25_000])],
  ['picture.tooLarge', pgm('P5 40000 25000 255 ')],
  ['picture.tooLarge', jpegClaiming(32_000)],
  ['picture.damaged', jpegClaiming(8000)],
  ['picture.damaged', JPEG.subarray(0, -20)],
  ['picture.damaged', png(8, 0, [0], [], [8000, 8000])],
  ['picture.damaged', png(8, 0, Array(100_000).fill(0))],
  ['picture.damaged', pgm('P5 2 2 255\n\0\0\0')],
  ['picture.interlaced', png(1, 0, [0], [], [1, 1], 1)],
  ['picture.foreign', pgm('<html>')],
])('%s is the reason for refusal %#', (key, bytes) => expect(drawn(bytes)).rejects.toMatchObject({ key }));

test('a damaged picture opens, or is refused with a reason', () => {
  const files = fc.oneof(fc.constant(JPEG), fc.constantFrom(...SAME.map(([, bytes]) => bytes)));
  const survives = fc.asyncProperty(files, fc.nat(), fc.option(fc.nat(255)), async (file, place, byte) => {
    const at = place % file.length;
    const outcome = await drawn(
      byte === null ? file.subarray(0, at) : Uint8Array.from(file).with(at, byte),
    ).catch((error) => error);
    if (!(outcome instanceof Problem)) expect(outcome).toMatch(/^[#. ]+$/);
  });
  return fc.assert(survives, { seed: 1, numRuns: 1000 });
});
