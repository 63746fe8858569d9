import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../locales/problem';
import type { Grid } from '../../maps/grid';
import { readMap, type Opened } from '../catalogue';
import type { ChoiceValues } from '../choices';
import { tiled } from './format';
import { saysBlocking } from './traits';

const open = (text: string, choices: ChoiceValues = {}, files: Record<string, string> = {}, name = 'a.tmx') =>
  readMap(name, Buffer.from(text), {
    choices,
    beside: async (path) => (Object.hasOwn(files, path) ? Buffer.from(files[path]) : null),
  });
const keys = ({ notes }: Opened) => notes.map(({ key }) => key);

/** `#` for a wall, `.` for floor and a digit for a cost, with a space between rows. */
async function drawn(opening: Promise<Opened> | Opened): Promise<string> {
  const { cells, palette, width } = (await opening).document.map as Grid;
  const symbols = palette.map(({ passable, cost }) => (passable ? (cost === 1 ? '.' : cost) : '#'));
  return [...cells]
    .map((entry, cell) => `${cell > 0 && cell % width === 0 ? ' ' : ''}${symbols[entry]}`)
    .join('');
}

const tmx = (body: string, more = 'width="3" height="2"') =>
  `<map ${more} tilewidth="10" tileheight="10">\n${body}</map>`;
const tmj = (map: object) =>
  JSON.stringify({ type: 'map', width: 3, height: 2, tilewidth: 10, tileheight: 10, ...map });
const property = (name: string, value: unknown) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
const layer = (name: string, csv: string, more = '') =>
  `<layer name="${name}">${more}<data encoding="csv">${csv}</data></layer>`;
const objects = (body: string) =>
  tmx(`<objectgroup name="Collision">${body}</objectgroup>`, 'width="4" height="3"');

const GIDS = [1, 0, 0x80000002, 0, 0xf0000001, 0];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
const PACKED = {
  '': BYTES,
  gzip: gzipSync(BYTES),
  zlib: deflateSync(BYTES),
  zstd: Buffer.from('28b52ffd2018c1000001000000000000000200008000000000010000f000000000', 'hex'),
};
const packed = (compression: string, bytes: Buffer) =>
  tmx(
    `<layer name="Walls"><data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data></layer>`,
  );
const ENCODED = [
  tmx(layer('Walls', `\n${GIDS.join(',\n')}\n`)),
  tmx(
    `<layer name="Walls"><data>\n${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data></layer>`,
  ),
  tmj({ layers: [{ type: 'tilelayer', name: 'Walls', data: GIDS }] }),
  packed('ZLIB ', PACKED.zlib),
  ...Object.entries(PACKED).flatMap(([compression, bytes]) => [
    packed(compression, bytes),
    tmj({
      layers: [
        { type: 'tilelayer', name: 'Walls', encoding: 'base64', compression, data: bytes.toString('base64') },
      ],
    }),
  ]),
];
const TILES = `<tile id="0">${property('collides', true)}</tile><tile id="1">${property('collides', false)}${property('cost', 3)}</tile>`;
const RICH = tmx(
  `<tileset firstgid="1">${TILES}</tileset><group name="A">${layer('Ground', '1,2,3,2,3,3')}</group>
  <objectgroup><object name="Start" x="25" y="15"><point/></object><object type="Wall" x="20" y="0"><polygon points="0,0 5,0 5,5"/></object></objectgroup>`,
);

test.each(ENCODED)('encoding %# opens at once', async (text) => {
  const opened = await open(text, {}, {}, 'a.json');
  expect(await drawn(opened)).toBe('#.# .#.');
  expect(opened).toMatchObject({ format: 'tiled', preview: false });
});

test('other JSON and XML is not claimed', () => {
  for (const text of ['{"layers": {"map": 1}}', '<map version="1.0"><node/></map>', 'tilewidth,B,1'])
    expect(tiled.recognises!(text)).toBe(false);
});

describe('what blocks', () => {
  test('is told from whole words', () => {
    const blocking = ['Walls', 'collision_2', 'isSolid', 'walkable=false', 'NotWalkable', '碰撞层'];
    const others = ['Wallpaper', 'No collision', 'Ground', 'walkable', 'notWalkable=false'];
    expect([...blocking, ...others].filter(saysBlocking)).toEqual(blocking);
  });

  test('is asked where no name says so, and every layer can be named', async () => {
    const text = tmx(`<group name="A">${layer('x,y', '1,0,0,0,0,0')}${layer('x,y', '0,1,0,0,0,0')}</group>`);
    expect((await open(text)).choices[0]).toMatchObject({
      doubt: { key: 'tiled.nothingBlocks' },
      options: [{ value: 'A/x y' }, { value: 'A/x y#2' }],
    });
    expect(await drawn(open(text, { layers: 'A/x y#2' }))).toBe('.#. ...');
    expect(await drawn(open(text, { layers: '', emptyCells: 'blocked' }))).toBe('..# ###');
  });

  test('can be said by a group or by a layer’s property', async () => {
    const text = tmx(
      `<group name="Walls">${layer('a', '1,0,0,0,0,0')}</group>${layer('b', '0,0,1,0,0,0', property('solid', true))}`,
    );
    expect(await drawn(open(text))).toBe('#.# ...');
  });

  test('can be a property, class or collision shape of a flipped tile in any set', async () => {
    const second = `<tile id="0" type="Wall"/><tile id="1"><objectgroup><object width="2" height="2"/></objectgroup></tile><tile id="2">${property('walkable', false)}</tile>`;
    const text = tmx(
      `<tileset firstgid="1">${TILES}</tileset><tileset firstgid="5">${second}</tileset>${layer('a', `${0xa0000001},3,5,6,7,8`)}`,
    );
    expect(await drawn(open(text))).toBe('#.# ##.');
    expect(await drawn(open(text, { properties: 'class=wall' }))).toBe('..# ...');
  });

  test('is found in JSON from before Tiled 1.2', async () => {
    const tilesets = [
      { firstgid: 1, tiles: { 0: { type: 'Wall' } }, tileproperties: { 1: { collides: 'true' } } },
    ];
    expect(
      await drawn(
        open(tmj({ type: undefined, tilesets, layers: [{ type: 'tilelayer', data: [1, 2, 3, 0, 0, 0] }] })),
      ),
    ).toBe('##. ...');
  });
});

test('external tile sets are read as XML or JSON, and a missing or damaged one is named', async () => {
  const text = tmx(`<tileset firstgid="2" source="../t"/>${layer('a', '1,2,0,0,0,0')}`);
  const json = JSON.stringify({
    tilewidth: 1,
    tiles: [{ id: 0, properties: [{ name: 'collides', value: true }] }],
  });
  for (const file of [`<tileset tilewidth="1">${TILES}</tileset>`, json])
    expect(await drawn(open(text, {}, { '../t': file }))).toBe('.#. ...');
  expect((await open(text)).notes).toContainEqual({ key: 'tiled.missingFiles', values: { names: '../t' } });
  expect((await open(text)).choices[0].doubt?.key).toBe('tiled.missingFiles');
  await expect(open(text, {}, { '../t': '<html/>' })).rejects.toThrow('tiled.badFile {"name":"../t"}');
});

test('a template lends its size and tile, which an object can override', async () => {
  const files = {
    'o/rock.tx':
      '<template><tileset firstgid="1" source="t.tsx"/><object gid="1" width="20" height="10"/></template>',
    'o/t.tsx': `<tileset tilewidth="1">${TILES}</tileset>`,
  };
  const text = tmx(
    `<objectgroup><object template="o/rock.tx" y="10"/><object template="o/rock.tx" y="20">${property('collides', false)}</object></objectgroup>`,
  );
  expect(await drawn(open(text, {}, files))).toBe('##. ...');
});

test('an infinite map is cut to its tiles, and its objects move with them', async () => {
  const chunks =
    '<chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>\n<chunk x="0" y="0" width="2" height="2">0,1,0,0</chunk>';
  const opened = await open(
    tmx(
      `${layer('Walls', chunks)}<objectgroup><object name="goal" x="5" y="-5"/></objectgroup>`,
      'width="9" height="9" infinite="1"',
    ),
  );
  expect(await drawn(opened)).toBe('#.. ..#');
  expect(opened.document.query.goals).toEqual([1]);
  expect(opened.notes).toContainEqual({ key: 'tiled.shifted', values: { x: -1, y: -1 } });
});

test.each([
  ['x="10" y="10" width="20" height="10">', '.... .##. ....', '.... .##. ....'],
  ['x="9" y="0" width="2" height="20">', '##.. ##.. ....', '.... .... ....'],
  ['x="20" y="0" width="30" height="10" rotation="90">', '.#.. .#.. .#..', '.#.. .#.. .#..'],
  ['x="-1000" y="20" width="9000" height="9000">', '.... .... ####', '.... .... ####'],
  ['gid="9" x="10" y="10" width="10" height="10">', '.#.. .... ....', '.#.. .... ....'],
  ['width="40" height="30"><ellipse/>', '#### #### ####', '.##. #### .##.'],
  ['><polygon points="0,0 29,0 0,29"/>', '###. ##.. #...', '##.. #... ....'],
  ['x="10"><polyline points="0,0 0,15 25,15"/>', '.#.. .### ....', '.#.. .### ....'],
  ['x="30" y="20"><point/>', '.... .... ...#', '.... .... ...#'],
])('the object %s takes its cells', async (object, overlap, centre) => {
  const text = objects(`<object ${object}</object>`);
  expect([await drawn(open(text)), await drawn(open(text, { cover: 'centre' }))]).toEqual([overlap, centre]);
});

test('objects follow the offsets of their groups, and tiles do not', async () => {
  const opened = await open(
    tmx(
      `${layer('a', '0,0,0,0,0,0')}<group name="Walls" offsetx="10">${layer('b', '1,0,0,0,0,0')}<objectgroup offsety="10"><object/></objectgroup></group>`,
    ),
  );
  expect(await drawn(opened)).toBe('#.. .#.');
  expect(keys(opened)).toContain('tiled.offsets');
});

test('an isometric map places objects by the tile height', async () => {
  const things = [
    { x: 25, y: 5 },
    { gid: 1, x: 10, y: 20, width: 20, height: 40 },
  ];
  const text = tmj({
    orientation: 'isometric',
    tilewidth: 20,
    layers: [{ type: 'objectgroup', name: 'Walls', objects: things }],
  });
  expect(await drawn(open(text))).toBe('..# #..');
});

test('the uppermost cost counts, walls outrank it, and a bad one is reported', async () => {
  const text = RICH.replace(
    '</map>',
    `${layer('Mud', '3,3,0,0,0,0', property('Cost', 5))}${layer('Free', '0,0,0,3,0,0', property('cost', -1))}</map>`,
  );
  const opened = await open(text);
  expect(await drawn(opened)).toBe('#5# 3..');
  expect(opened.notes).toContainEqual({ key: 'tiled.badCosts', values: { names: '-1' } });
  expect(await drawn(open(text, { cost: 'none' }))).toBe('#.# ...');
});

test('ends are taken from names and classes, and never block', async () => {
  const opened = await open(
    objects(`<object name="enemy spawn"/><object name="playerStart" x="10" width="10" height="10"/><object name="Spawn Point" x="25"/>
    <object type="Goal" x="35" y="25"/><object name="exit 2" x="5" y="25"/><object name="end"/><object name="finish" x="99"/>`),
  );
  expect(opened.document.query).toEqual({ start: 1, goals: [11, 8] });
  expect(opened.notes.slice(-2).map(({ values }) => values?.names)).toEqual(['Spawn Point', 'end, finish']);
});

const huge = 'width="8000" height="8000"';
test.each([
  ['tiled.hexagonal', tmj({ orientation: 'hexagonal' })],
  ['tiled.staggered', tmj({ orientation: 'staggered' })],
  ['tiled.orientation {"name":"oblique"}', tmj({ orientation: 'oblique' })],
  ['tiled.tileSet', tmj({ type: 'tileset' })],
  ['tiled.foreign', '<html/>'],
  ['pathlab.syntaxAt {"line":1}', `My level\n${tmj({})}`],
  ['file.truncated', tmj({}).slice(0, -1)],
  ['limit.cells', tmj({ width: 40_000, height: 25_000 })],
  [
    'limit.cells',
    tmx(
      layer(
        'a',
        '<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="99999" y="99999" width="1" height="1">1</chunk>',
      ),
      `${huge} infinite="1"`,
    ),
  ],
  ['limit.bytes', tmx(layer('a', '1').repeat(2), huge)],
  ['tiled.noTiles', tmj({ infinite: true })],
  ['tiled.dataAt {"name":"a","width":3,"height":2,"line":2}', tmx(layer('a', '1,2,3'))],
  ['tiled.dataAt', tmx(layer('a', '1,2,3,4,5,-6'))],
  ['tiled.dataAt', packed('zlib', deflateSync(Buffer.alloc(5_000_000)))],
  ['tiled.dataAt', packed('gzip', gzipSync(Buffer.alloc(20)))],
  ['tiled.dataAt', packed('zstd', Buffer.from('28b52ffda0ffffff7f030010ff', 'hex'))],
  ['tiled.fieldAt {"path":"layer.compression","line":2}', packed('lzma', BYTES)],
  ['tiled.deep', tmx('<group>'.repeat(20_000) + '</group>'.repeat(20_000))],
  [
    'tiled.tooManyShapes',
    tmx(
      `<objectgroup name="Walls">${'<object width="1e5" height="1e5"/>'.repeat(99)}</objectgroup>`,
      'width="2000" height="2000"',
    ),
  ],
])('%s is the reason for refusal %#', (problem, text) => expect(open(text)).rejects.toThrow(problem));

test('a damaged map opens, or is refused with a reason', () => {
  const insert = fc.constantFrom('', 'null', '[]', '{}', '-1', '1e99', 'A', '/', '0', ...'"<,');
  const damage = fc.tuple(
    fc.constantFrom(RICH, RICH, ...ENCODED),
    fc.nat(),
    fc.constantFrom(0, 1, 1, 2, 9, 9999),
    insert,
  );
  const survives = fc.asyncProperty(damage, async ([text, place, length, inserted]) => {
    const at = place % text.length;
    const outcome = await open(text.slice(0, at) + inserted + text.slice(at + length)).catch(
      (error) => error,
    );
    if (!(outcome instanceof Problem)) expect(outcome).toHaveProperty('document');
  });
  return fc.assert(survives, { seed: 1, numRuns: 2000 });
});
