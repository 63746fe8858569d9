import { expect, test } from 'vitest';
import { paste, survivesDamage } from '../../testing/pasted';

const NODES = [{ id: 'A' }, { id: 'B' }, { id: 'C' }];
const LINKS = [
  { source: 'A', target: 'B', weight: 2 },
  { source: 'B', target: 'C', weight: 3 },
];
const json = (members: object) =>
  JSON.stringify({ directed: false, multigraph: false, graph: {}, nodes: NODES, ...members }, null, 1);
const placed = (place: (i: number) => object, graph = {}) =>
  json({ graph, nodes: NODES.map((node, i) => ({ ...node, ...place(i) })), edges: LINKS });

test.each([
  json({ edges: LINKS }),
  json({ links: LINKS }),
  `data = ${json({ links: LINKS }).replaceAll('"', "'").replaceAll('false', 'False')}`,
  `{"data": ${json({ links: LINKS })}}`,
  json({ links: LINKS.map(({ weight }, i) => ({ source: i, target: i + 1, length: String(weight) })) }),
  '{"nodes": ["A", "B", "C"], "edges": [["A", "B", 2], ["B", "C", 3]]}',
  '{"edges": [{"from": "A", "to": "B", "cost": 2}, {"from": "B", "to": "C", "cost": 3}]}',
  "edges = [('A', 'B', 2), ('B', 'A', 2), ('B', 'C', 3)]",
  "G.add_edges_from([('A', 'B', {'weight': 2}), ('B', 'C', {'weight': 3})])",
  "[(2, 'A', 'B'), (3, 'B', 'C')]",
])('%j is the same graph', async (text) =>
  expect(await paste(text)).toMatchObject({ shown: 'A: B 2; B: A 2, C 3; C: B 3', doubt: undefined }),
);

test('edges are one-way if the file says so, or if the two ways differ', async () => {
  const directed = json({ directed: true, edges: LINKS });
  expect((await paste(directed)).shown).toBe('A: B 2; B: C 3; C:');
  expect((await paste(directed, { direction: 'two-way' })).shown).toBe('A: B 2; B: A 2, C 3; C: B 3');
  expect((await paste("[('A', 'B', 2), ('B', 'A', 5)]")).shown).toBe('A: B 2; B: A 5');
});

test('a cost with an unusual name is asked about, and other attributes are named', async () => {
  const text = json({ edges: [{ source: 'A', target: 'B', km: 4, minutes: 9, toll: NaN }] });
  expect((await paste(text)).doubt).toBe('cost');
  const { shown, notes } = await paste(text.replace('null', 'NaN'), { cost: 'minutes' });
  expect(shown).toBe('A: B 9; B: A 9; C:');
  expect(notes).toContainEqual({ key: 'nodeLink.edgeAttributes', values: { names: 'km, toll' } });
});

test('tuples are names', async () => {
  const text = json({ nodes: [{ id: [0, 0] }, { id: [0, 1] }], edges: [{ source: [0, 0], target: [0, 1] }] });
  expect((await paste(text)).shown).toBe('(0, 0): (0, 1) 1; (0, 1): (0, 0) 1');
});

test.each([
  [placed((i) => ({ x: i, y: 5 })), 'schematic', 5],
  [placed((i) => ({ pos: [i, 5] })), 'schematic', -5],
  [placed((i) => ({ lon: i, lat: 5 })), 'geographic', 5],
  [placed((i) => ({ x: i, y: 5 }), { crs: 'epsg:4326' }), 'geographic', 5],
  [placed((i) => ({ x: i, y: 5 }), { crs: 'epsg:32631' }), 'planar', -5],
])('positions %# are kept', async (text, positions, y) =>
  expect((await paste(text)).document.map).toMatchObject({ positions, nodes: { x: { 2: 2 }, y: { 2: y } } }),
);

const FULL = placed((i) => ({ x: i, y: 0, h: 2 - i }), { start: 'A' });

test('the ends and the estimates come from attributes', async () =>
  expect((await paste(FULL)).document.query).toEqual({ start: 0, goals: [2] }));

test.each([
  [json({ edges: [{ source: 'A', target: 'Z' }] }), 'nodeLink.unknownNode {"line":17,"name":"Z"}'],
  [json({ edges: [{ source: 'A' }] }), 'nodeLink.link {"line":17}'],
  [json({ nodes: [NODES[0], NODES[0]], edges: [] }), 'nodeLink.sameId'],
  [json({ edges: [{ ...LINKS[0], weight: -1 }] }), 'literal.negativeCost'],
  [json({ edges: LINKS }).slice(0, -9), 'literal.unclosed'],
])('faulty graph %# is refused', (text, problem) => expect(paste(text)).rejects.toThrow(problem));

test.each([FULL, "edges = [('A', 'B', 2), ('B', 'C', {'weight': 3})]"])(
  'damaged graph %# opens or is refused',
  (text) => survivesDamage(text),
);
