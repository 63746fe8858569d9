import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../locales/problem';
import { edgeCost } from '../../maps/distance';
import { edgeIds, getEdge, type Graph } from '../../maps/graph';
import { readMap, type Opened } from '../catalogue';
import type { ChoiceValues } from '../choices';

const line = (coordinates: string, properties = '{}', type = 'LineString') =>
  `{"type":"Feature","properties":${properties},"geometry":{"type":"${type}","coordinates":${coordinates}}}`;
const collection = (...features: string[]) =>
  `{"type":"FeatureCollection","features":[\n${features.join(',\n')}]}`;
const open = (text: string, choices?: ChoiceValues, name = 'paths.geojson') =>
  readMap(name, Buffer.from(text), { choices });

function edges({ document }: Opened): string[] {
  const graph = document.map as Graph;
  return edgeIds(graph).map((id) => {
    const { from, to, twoWay } = getEdge(graph, id)!;
    const { name } = graph.nodes;
    return `${name[from]} ${twoWay ? '-' : '>'} ${name[to]} ${Math.round(edgeCost(graph, id))}`;
  });
}

const NETWORK = collection(
  line('[[0,0],[0,1],[0,1],[0,4]]', '{"Minutes":"8","ONEWAY":-1,"maxspeed":"30 mph"}'),
  line('[[[0,1,250],[0,2]],[[5,0],[6,0]]]', '{"minutes":6}', 'MultiLineString'),
  line('[0,0]', 'null', 'Point'),
);

test('lines join at shared points, at any height, and cost their length in metres', async () => {
  const opened = await open(NETWORK, {}, 'paths.json');
  expect(edges(opened)).toEqual([
    '0,4 > 0,1 333585',
    '0,1 > 0,0 111195',
    '0,1 - 0,2 111195',
    '5,0 - 6,0 111195',
  ]);
  expect((opened.document.map as Graph).edges.speed[0]).toBeCloseTo(48.28);
  expect(opened.preview).toBe(false);
  expect(opened.notes.slice(-2)).toMatchObject([
    { key: 'geojson.others', values: { count: 1 } },
    { key: 'geojson.parts', values: { count: 2 } },
  ]);
});

test('a property’s cost is shared along its line', async () =>
  expect(edges(await open(NETWORK, { cost: 'Minutes', direction: 'one-way' }))).toEqual([
    '0,0 > 0,1 2',
    '0,1 > 0,4 6',
    '0,1 > 0,2 3',
    '5,0 > 6,0 3',
  ]));

test.each([
  ['0', 4],
  ['1.1', 4],
  ['1.2', 3],
])(
  'points 1.11 m apart across the date line, joined within %s m, leave %d nodes',
  async (joinWithin, nodes) => {
    const text = collection(line('[[179,60],[179.99999,60]]'), line('[[-179.99999,60],[-179,60]]'));
    expect(((await open(text, { joinWithin })).document.map as Graph).nodes.name).toHaveLength(nodes);
  },
);

test('coordinates that are not degrees lie on a plane, in doubt unless the file names a system', async () => {
  const text = collection(line('[[500,1000],[503,1004]]'));
  const opened = await open(text);
  expect(edges(opened)).toEqual(['500,1000 - 503,1004 5']);
  expect((opened.document.map as Graph).nodes.y[0]).toBe(-1000);
  expect(opened.preview).toBe(true);
  const named = text.replace('{', '{"crs":{"properties":{"name":"EPSG:3857"}},"copyright":"Survey",');
  expect(await open(named)).toMatchObject({ preview: false, document: { source: { credit: 'Survey' } } });
});

test('a bare geometry may be nested to any depth', async () => {
  const inner = '{"type":"LineString","coordinates":[[0,0],[0,1]]}';
  const text = '{"type":"GeometryCollection","geometries":['.repeat(20_000) + inner + ']}'.repeat(20_000);
  expect(edges(await open(text))).toEqual(['0,0 - 0,1 111195']);
});

test.each([
  ['<html>', { key: 'geojson.foreign' }],
  ['{"a":1}', { key: 'geojson.foreign' }],
  [NETWORK.slice(0, -5), { key: 'file.truncated', values: { line: 4 } }],
  [NETWORK.replace('[0,4]', '[0 4]'), { key: 'pathlab.syntaxAt', values: { line: 2 } }],
  [NETWORK.replace('[6,0]', '[6,1e999]'), { key: 'geojson.coordinates', values: { number: 2 } }],
  [NETWORK.replace('Point', 'Circle'), { key: 'geojson.geometry', values: { number: 3 } }],
  [collection(line('[[1,1],[1,1]]')), { key: 'geojson.noLines' }],
])('bad file %# is refused with its cause', (text, problem) =>
  expect(open(text)).rejects.toMatchObject(problem),
);

test('a damaged file opens, or is refused with a reason', async () => {
  const tokens = NETWORK.match(/"[^"]*"|[-\d]+|\[\d,\d\]|[^]/g)!;
  const insert = fc.constantFrom('', 'null', '[]', '{}', '"x"', '-1', '1e999', ...'{}[],:"');
  const damage = fc.tuple(fc.nat(tokens.length), fc.constantFrom(0, 1, 5, Infinity), insert);
  const property = fc.asyncProperty(damage, async ([at, length, token]) => {
    const outcome = await open(tokens.toSpliced(at, length, token).join('')).catch((error: unknown) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Problem);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
