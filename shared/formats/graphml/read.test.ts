import { expect, test } from 'vitest';
import { opened, survivesDamage } from '../attributed/testing';

const open = (text: string, choices = {}) => opened('a.graphml', text, choices);
const file = (body: string, keys = '', edgedefault = 'directed') =>
  `<?xml version="1.0"?>\n<graphml>${keys}<graph edgedefault="${edgedefault}">\n${body}</graph></graphml>`;
const data = (values: object) =>
  Object.entries(values)
    .map(([key, value]) => `<data key="${key}">${value}</data>`)
    .join('');
const node = (id: string, values = {}) => `<node id="${id}">${data(values)}</node>`;
const edge = (from: string, to: string, values = {}) =>
  `<edge source="${from}" target="${to}">${data(values)}</edge>`;
const AB = node('a') + node('b');

test('a key’s default serves its own kind of element, and an edge can override the direction', async () => {
  const keys = `<key id="w" for="edge" attr.name="Weight"><default>4</default></key>
    <key id="v" for="node" attr.name="weight"><default>9</default></key>`;
  const body = `${edge('a', 'b')}<edge source="b" target="a" directed="true">${data({ w: ' 2,5 ' })}</edge>${AB}`;
  const text = file(body, keys, 'undirected');
  expect(await open(text)).toMatchObject({ edges: ['a-b 4', 'b>a 2.5'], warnings: [], preview: false });
  expect((await open(text, { direction: 'one-way', cost: 'none' })).edges).toEqual(['a>b 1', 'b>a 1']);
});

test('it is recognised under another name, after a blank line', async () =>
  expect((await opened('a.xml', `\r\n ${file(AB)}`)).format).toBe('graphml'));

test('a number with an unfamiliar name is the cost only once the user agrees', async () => {
  const text = file(AB + edge('a', 'b', { minutes: 3, id: 7 }));
  expect(await open(text)).toMatchObject({ edges: ['a>b 3'], preview: true });
  expect((await open(text, { cost: 'minutes' })).preview).toBe(false);
});

test('missing, infinite and rival costs are reported', async () => {
  const edges = [{ weight: 2, length: 5 }, {}, { weight: 'INF' }].map((values) => edge('a', 'b', values));
  expect(await open(file(AB + edges.join('')))).toMatchObject({
    edges: ['a>b 2', 'a>b 1'],
    warnings: ['graph.costIsOne', 'literal.infinite', 'graph.otherCosts'],
  });
});

const shape = (label: string, x: number) =>
  `<y:ShapeNode><y:Geometry x="${x}" y="0" width="20" height="10"/><y:NodeLabel>${label}<y:LabelModel>
  </y:LabelModel></y:NodeLabel></y:ShapeNode>`;
const line = (label: string, source: string, target: string) => ({
  g: `<y:PolyLineEdge><y:Arrows source="${source}" target="${target}"/><y:EdgeLabel>${label}</y:EdgeLabel></y:PolyLineEdge>`,
});
const YED = file(
  `<node id="n0">${data({ g: shape('Group', 0) })}<graph edgedefault="directed">
    ${node('n0::n0', { g: shape('Old\ntown', 10) })}${node('n0::n1', { g: shape('Inn', 50) })}</graph></node>
  ${node('n1', { g: shape('Inn', 90) })}
  ${edge('n0::n0', 'n0::n1', line('3', 'none', 'standard'))}
  ${edge('n0::n0', 'n1', line('4', 'none', 'none'))}
  ${edge('n0::n0', 'n1', line('5', 'delta', 'none'))}`,
);

test('yEd’s labels, centres, arrowheads and groups are read as they are shown', async () => {
  expect(await open(YED)).toMatchObject({
    edges: ['Old town>Inn (n0::n1) 3', 'Old town-Inn (n1) 4', 'Inn (n1)>Old town 5'],
    points: [20, 60, 100].map((x) => [x, 5]),
    positions: 'schematic',
    warnings: ['graph.sameLabel', 'graph.byArrows', 'graphml.groups'],
  });
  expect(await open(YED, { nodeNames: 'id', positions: 'planar' })).toMatchObject({
    names: ['n0::n0', 'n0::n1', 'n1'],
    positions: 'planar',
  });
});

test('a group that an edge ends at is a node', async () => {
  const { names } = await open(file(`<node id="g"><graph>${AB}</graph></node>${edge('a', 'g')}`));
  expect(names).toEqual(['g', 'a', 'b']);
});

const ROAD = edge('1', '2', { osmid: '[5, 6]', lanes: 2, length: '120.5', travel_time: 9 });

test.each([
  ['epsg:4326', { x: 7.4, y: 43.7 }, 'geographic', [7.4, 43.7]],
  ['EPSG:32632', { x: 371000, y: 4840000 }, 'planar', [371000, -4840000]],
  ['+proj=utm +zone=32', { x: 371000, y: 4840000, lon: 7.4, lat: 43.7 }, 'geographic', [7.4, 43.7]],
])('OSMnx’s coordinates in %s', async (crs, place, positions, point) => {
  const result = await open(
    file(data({ crs }) + node('1', { ...place, name: 'Stop' }) + node('2', place) + ROAD),
  );
  expect(result).toMatchObject({ positions, points: [point, point], edges: ['1>2 120.5'], preview: false });
  expect(result.document.source?.credit).toContain('OpenStreetMap');
});

test('OSMnx nodes without coordinates take them from their roads, or else from their neighbours', async () => {
  const road = edge('1', '2', { osmid: 1, length: 9, geometry: 'LINESTRING (7 43, 7.1 43, 7.2 43.1)' });
  const placed = node('1') + node('2') + road;
  expect(await open(file(placed))).toMatchObject({
    positions: 'geographic',
    points: [
      [7, 43],
      [7.2, 43.1],
    ],
  });
  const { positions, points, warnings } = await open(
    file(placed + node('3') + edge('2', '3', { length: 1 })),
  );
  expect([positions, warnings]).toEqual(['schematic', ['graph.unplaced']]);
  const apart = (a: number, b: number) =>
    Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
  expect(apart(1, 2)).toBeGreaterThan(0);
  expect(apart(1, 2)).toBeLessThan(apart(0, 1));
});

test('hyperedges and later graphs are reported', async () => {
  const { names, warnings } = await open(file(`${AB}<hyperedge/></graph><graph>${node('c')}`));
  expect([names.join(), warnings]).toEqual(['a,b', ['graphml.hyperedges', 'graphml.otherGraphs']]);
});

test.each([
  [AB + edge('a', 'c'), 'graph.unknownNode'],
  [AB + node('a'), 'graph.sameId'],
  ['<node/>', 'graph.lacks'],
  [AB + edge('a', 'b', { weight: -1 }), 'literal.negativeCost'],
  [AB + edge('a', 'b', { weight: '1,234' }), 'graph.number'],
  [AB + edge('a', 'b', { weight: '5 km' }), 'graph.number'],
  [node('a', { lon: 43, lat: 120 }), 'graph.offGlobe'],
  [node('a', { h: -1 }), 'literal.estimate'],
  ['<node id="a">', 'xml.malformed'],
])('%s is refused with its line', (body, key) =>
  expect(open(file(body))).rejects.toMatchObject({ key, values: { line: 3 } }),
);

test('nested entities are never expanded', () => {
  const levels = Array.from({ length: 30 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`);
  const text = `<!DOCTYPE graphml [<!ENTITY e0 "ha">${levels.join('')}]>\n<graphml><graph>${node('&e30;')}</graph></graphml>`;
  return expect(open(text)).rejects.toMatchObject({ key: 'xml.entity', values: { line: 2 } });
});

test('deep nesting needs no stack', async () => {
  const deep = '<a>'.repeat(50_000) + '</a>'.repeat(50_000);
  expect((await open(file(node('a', { g: deep })))).names).toEqual(['a']);
});

test('a damaged yEd file opens, or is refused with a reason', () =>
  expect(survivesDamage('a.graphml', YED)).resolves.toBeUndefined());
