import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../locales/problem';
import { edgeIds, getEdge, getNode, type Graph } from '../../maps/graph';
import { readMap, type ReadOptions } from '../catalogue';

const GRAPH = 'c Three towns\np sp 3 4\na 1 2 7\nc A second road\na 1 2 5\na 2 1 0\na 2 2 1.5\n';
const PLACES = 'p aux sp co 3\nv 1 -73530767 41085396\nv 3 -73519366 41048796\nv 2 -73530538 41086098\n';

const second = (text: string): ReadOptions => ({ second: { name: 'towns.co', bytes: Buffer.from(text) } });
const open = (text: string, options: ReadOptions = {}, name = 'towns.gr') =>
  readMap(name, Buffer.from(text), { layout: false, ...options });
const graphOf = async (...call: Parameters<typeof open>) => (await open(...call)).document.map as Graph;

test('parallel arcs, loops and lone nodes are kept', async () => {
  const graph = await graphOf(GRAPH);
  expect(graph).toMatchObject({ positions: 'schematic', nodes: { name: ['1', '2', '3'] } });
  expect(edgeIds(graph).map((id) => getEdge(graph, id))).toMatchObject([
    { from: 0, to: 1, cost: 7, twoWay: false },
    { from: 0, to: 1, cost: 5, twoWay: false },
    { from: 1, to: 0, cost: 0, twoWay: false },
    { from: 1, to: 1, cost: 1.5, twoWay: false },
  ]);
  expect(getEdge(await graphOf(GRAPH, { choices: { direction: 'two-way' } }), 0)?.twoWay).toBe(true);
});

test('letter case, spaces, empty rows, line ends and a title change nothing', async () => {
  const untidy = `My roads\n${GRAPH}`.toUpperCase().replaceAll(' ', ' \t').replaceAll('\n', ' \r\n\r\n ');
  const opened = await open(untidy, {}, 'towns.txt');
  expect(opened.document.map).toEqual(await graphOf(GRAPH));
  expect(opened.notes.at(-1)?.key).toBe('dimacs.title');
});

test.each([
  ['towns.gr', 'towns.co'],
  ['USA-road-t.NY.gr', 'USA-road-d.NY.co'],
])('%s finds %s beside it', async (name, wanted) => {
  const beside = async (path: string) => (path === wanted ? Buffer.from(PLACES) : null);
  const graph = await graphOf(GRAPH, { beside }, name);
  expect(graph.positions).toBe('geographic');
  expect(getNode(graph, 2)).toEqual({ name: '3', x: -73.519366, y: 41.048796 });
});

test('small coordinates lie on a plane, with y upwards', async () => {
  const graph = await graphOf(GRAPH, second('p aux sp co 3\nv 1 0 0\nv 2 3 4\nv 3 9 9'));
  expect(graph.positions).toBe('planar');
  expect(getNode(graph, 1)).toEqual({ name: '2', x: 3, y: -4 });
});

test.each([
  ['a 1 2 3\np sp 2 1', PLACES, { key: 'dimacs.noProblem' }],
  ['p sp 1000000000 1', PLACES, { key: 'limit.nodes' }],
  ['p sp 2 1000000000', PLACES, { key: 'limit.edges' }],
  [GRAPH.replace('3 4', '3 5'), PLACES, { key: 'dimacs.truncated', values: { found: 4 } }],
  [GRAPH.replace('3 4', '3 3'), PLACES, { key: 'dimacs.extra', values: { line: 7 } }],
  [GRAPH.replace('1 2 7', '0 2 7'), PLACES, { key: 'dimacs.node', values: { line: 3 } }],
  [GRAPH.replace('1 2 7', '1 2 -7'), PLACES, { key: 'literal.negativeCost', values: { line: 3 } }],
  [GRAPH.replace('1 2 7', '1 2 7,000'), PLACES, { key: 'dimacs.line', values: { line: 3 } }],
  [GRAPH, PLACES.replace('co 3', 'co 4'), { key: 'dimacs.otherGraph' }],
  [GRAPH, PLACES.replace('v 3', 'v 1'), { key: 'dimacs.placedTwice', values: { file: 'towns.co' } }],
  [GRAPH, '', { key: 'dimacs.notText' }],
])('bad pair %# is refused with its cause', (graph, places, problem) =>
  expect(open(graph, second(places))).rejects.toMatchObject(problem),
);

test('damaged files open, or are refused with a reason', async () => {
  const both = `${GRAPH}|${PLACES}`;
  const insert = fc.constantFrom('', '1e999', '99', ...'acpv-.0 \n');
  const damage = fc.tuple(fc.nat(both.length), fc.constantFrom(0, 1, 5, Infinity), insert);
  const property = fc.asyncProperty(damage, async ([at, length, text]) => {
    const [graph, places = ''] = (both.slice(0, at) + text + both.slice(at + length)).split('|');
    const outcome = await open(graph, second(places)).catch((error: unknown) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Problem);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
