import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../locales/problem';
import { edgeCost } from '../../maps/distance';
import { edgeIds, getEdge, type Graph } from '../../maps/graph';
import { readMap, readPastedMap, type Opened } from '../catalogue';
import { parseMaxspeed } from './maxspeed';

const tags = (list: string) =>
  list.replace(/(\S+?)=(\S+)/g, (_, key, value) => `<tag k="${key}" v="${value}"/>`);
const node = (id: number, list = '') => `<node id="${id}" lat="${id / 1000}" lon="7">${tags(list)}</node>\n`;
const way = (ids: number[], list: string) =>
  `<way id="1">${ids.map((id) => `<nd ref="${id}"/>`).join('')}${tags(list)}</way>\n`;
const osm = (...parts: string[]) => `<?xml version="1.0"?>\n<osm version="0.6">\n${parts.join('')}</osm>`;
const open = (file: string | Uint8Array, travel?: string) =>
  readMap('town.osm', Buffer.from(file), { choices: { travel } });
const STREET = osm(node(1), node(2), node(3), way([1, 2], 'highway=residential name=北京路'));

function edges({ document }: Opened): string[] {
  const graph = document.map as Graph;
  return edgeIds(graph).map((id) => {
    const { from, to, twoWay, speed, closed } = getEdge(graph, id)!;
    return `${graph.nodes.name[from]}${twoWay ? '-' : '>'}${graph.nodes.name[to]} ${closed ? 'closed' : speed}`;
  });
}

test('a road has its nodes by id, a cost in metres and the credit', async () => {
  const { document, preview } = await open(STREET);
  const graph = document.map as Graph;
  expect(graph).toMatchObject({ positions: 'geographic', nodes: { name: ['1', '2'] } });
  expect([graph.nodes.x[1], graph.nodes.y[1]]).toEqual([7, 0.002]);
  expect(edgeCost(graph, 0)).toBeCloseTo(111.195, 3);
  expect(document.source?.credit).toContain('© OpenStreetMap contributors');
  expect(preview).toBe(false);
});

test.each([
  ['highway=primary', '1-2 70', '1-2 5'],
  ['highway=primary oneway=yes', '1>2 70', '1-2 5'],
  ['highway=primary oneway=True', '1>2 70', '1-2 5'],
  ['highway=primary oneway=1', '1>2 70', '1-2 5'],
  ['highway=primary oneway=-1', '2>1 70', '1-2 5'],
  ['highway=primary oneway=reverse', '2>1 70', '1-2 5'],
  ['highway=primary oneway=alternating', '1-2 70', '1-2 5'],
  ['highway=primary oneway=reversible', '', '1-2 5'],
  ['highway=primary oneway=yes oneway:motorcar=no oneway:foot=-1', '1-2 70', '2>1 5'],
  ['highway=primary junction=roundabout', '1>2 70', '1-2 5'],
  ['highway=primary junction=circular oneway=0', '1-2 70', '1-2 5'],
  ['highway=primary vehicle:forward=no', '2>1 70', '1-2 5'],
  ['highway=motorway', '1>2 110', ''],
  ['highway=motorway oneway=no maxspeed=none', '1-2 140', ''],
  ['highway=trunk motorroad=yes', '1-2 90', ''],
  ['highway=primary maxspeed=60 maxspeed:backward=40', '1>2 60,2>1 40', '1-2 5'],
  ['highway=primary maxspeed:type=DE:rural', '1-2 100', '1-2 5'],
  ['highway=service access=private', '', ''],
  ['highway=service access=no foot=yes', '', '1-2 5'],
  ['highway=service vehicle=no motorcar=destination foot=no', '1-2 15', ''],
  ['highway=service area=yes', '', '1-2 5'],
  ['highway=footway access=yes', '', '1-2 5'],
  ['highway=track motor_vehicle=agricultural;yes', '1-2 15', '1-2 5'],
  ['highway=cycleway foot=designated', '', '1-2 5'],
  ['highway=construction foot=yes motorcar=yes', '', ''],
  ['route=ferry motorcar=yes', '1-2 15', '1-2 5'],
  ['building=yes foot=yes', '', ''],
])('%s is “%s” by car and “%s” on foot', async (list, car, foot) => {
  const file = osm(...[1, 2, 3, 4].map((id) => node(id)), way([3, 4], 'highway=road'), way([1, 2], list));
  expect(
    edges(await open(file, 'car'))
      .slice(1)
      .join(),
  ).toBe(car);
  expect(
    edges(await open(file, 'foot'))
      .slice(1)
      .join(),
  ).toBe(foot);
});

test.each([
  ['50', 50],
  ['50 km/h', 50],
  ['30 mph', 48.28],
  ['10 knots', 18.52],
  ['walk', 5],
  ['90; 30;signals', 30],
  ['it:urban', 50],
  ['ru:urban', 60],
  ['de:zone:30', 30],
  ['gb:zone20', 32.19],
  ['gb:nsl_dual', 112.65],
  ['signals', 0],
  ['constructor', 0],
])('maxspeed=%s is %d km/h', (value, speed) => expect(parseMaxspeed(value)).toBeCloseTo(speed, 2));

test.each([
  ['barrier=bollard', 'closed', '5'],
  ['barrier=bollard motorcar=yes', '30', '5'],
  ['barrier=gate', '30', '5'],
  ['barrier=gate access=private', 'closed', 'closed'],
])('a node with %s', async (list, car, foot) => {
  const file = osm(node(1), node(2, list), way([1, 2], 'highway=road'));
  expect(edges(await open(file, 'car'))).toEqual([`1-2 ${car}`]);
  expect(edges(await open(file, 'foot'))).toEqual([`1-2 ${foot}`]);
});

test('a road is cut at a missing or deleted node, and what is not used is reported', async () => {
  const opened = await open(
    osm(
      way([1, 2, 2, 3, 4, 5, 6], 'highway=road oneway=maybe maxspeed=signals'),
      ...[1, 2, 4, 5].map((id) => node(id)),
      '<node id="6" action="delete" lat="0" lon="0"/>',
      `<relation id="1">${tags('type=restriction')}</relation>`,
    ),
  );
  expect(edges(opened)).toEqual(['1-2 30', '4-5 30']);
  expect(opened.notes.map(({ key }) => key).filter((key) => !key.startsWith('read.'))).toEqual([
    'osm.restrictions',
    'roads.strangeOneway',
    'osm.strangeSpeed',
    'osm.cutRoads',
  ]);
});

test('pasted Overpass output can carry positions in its ways', async () => {
  const points = '<nd ref="1" lat="1" lon="1"/><nd ref="2" lat="1" lon="2"/>';
  const text = osm(`<way id="1">${points}${tags('highway=road')}</way>`);
  expect(edges(await readPastedMap('Pasted', `\n${text}`))).toEqual(['1-2 30']);
});

test('a file with only paths offers walking, unless the car was asked for', async () => {
  const file = osm(node(1), node(2), way([1, 2], 'highway=path'));
  expect((await open(file)).choices).toMatchObject([{ value: 'foot', doubt: { key: 'osm.onlyPaths' } }]);
  await expect(open(file, 'car')).rejects.toMatchObject({ key: 'osm.noRoads' });
});

describe('in pieces', () => {
  const long = Buffer.from(`\uFEFF${STREET.replace('<way', `<!--${'北京'.repeat(100_000)}--><way`)}`);

  test.each([
    ['plain', long],
    ['packed', gzipSync(long, { level: 0 })],
    ['packed in two members', Buffer.concat([gzipSync(long.subarray(0, 999)), gzipSync(long.subarray(999))])],
  ])('%s, with characters that straddle them', async (_, bytes) => {
    const shares: number[] = [];
    const opened = await readMap('town.osm.gz', bytes, { progress: (share) => shares.push(share) });
    expect(edges(opened)).toEqual(['1-2 30']);
    expect(opened.document.title).toBe('town');
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test('an archive that unpacks past the limit is refused before it is parsed', async () => {
    const bomb = Buffer.concat(Array<Buffer>(60).fill(gzipSync(Buffer.alloc(10_000_000, 'x'))));
    bomb.writeUInt32LE(600_000_000, bomb.length - 4);
    await expect(open(bomb)).rejects.toMatchObject({ key: 'osm.unpacksTooLarge' });
  });

  test.each([0, 1])('a digit that has changed in member %i is noticed', async (damaged) => {
    const cut = STREET.indexOf('0.002');
    const members = [STREET.slice(0, cut), STREET.slice(cut)].map((part) => gzipSync(part, { level: 0 }));
    members[damaged].write('0.5', members[damaged].indexOf('0.0', 10));
    await expect(open(Buffer.concat(members))).rejects.toMatchObject({ key: 'osm.archive' });
  });

  test('an archive that has lost its checksum is refused', () =>
    expect(open(gzipSync(STREET).subarray(0, -8))).rejects.toMatchObject({ key: 'osm.archive' }));

  test('a truncated archive is not taken for a large one', async () => {
    const cut = gzipSync(long, { level: 0 }).subarray(0, 500_000).fill(0xff, 499_996);
    await expect(open(cut)).rejects.toMatchObject({ key: 'osm.archive' });
  });
});

test.each([
  [' \n', { key: 'file.empty' }],
  ['<html/>', { key: 'osm.foreign' }],
  [gzipSync('p sp 1 0'), { key: 'osm.foreign' }],
  [Buffer.from(STREET, 'utf16le'), { key: 'file.encoding' }],
  [STREET.slice(0, -9), { key: 'file.truncated' }],
  [STREET.replace('0.002', '91'), { key: 'osm.attribute', values: { line: 4, name: 'lat' } }],
  [STREET.replace('ref="2"', ''), { key: 'osm.attribute', values: { line: 6, name: 'ref' } }],
  ['<!DOCTYPE osm [<!ENTITY a "&b;&b;">]><osm>&a;</osm>', { key: 'xml.entity' }],
])('bad file %# is refused with its cause', (file, problem) =>
  expect(open(file)).rejects.toMatchObject(problem),
);

test.each([Buffer.from(STREET), gzipSync(STREET)])('damaged file %# opens, or has a reason', async (file) => {
  const insert = fc.oneof(fc.uint8Array({ maxLength: 2 }), fc.string({ maxLength: 3 }));
  const damage = fc.tuple(fc.nat(file.length), fc.constantFrom(0, 1, 9, Infinity), insert);
  const property = fc.asyncProperty(damage, async ([at, length, bytes]) => {
    const damaged = Buffer.concat([file.subarray(0, at), Buffer.from(bytes), file.subarray(at + length)]);
    const outcome = await open(damaged).catch((error: unknown) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Problem);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
