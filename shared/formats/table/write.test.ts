import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edgeCost } from '../../maps/distance';
import type { MapDocument } from '../../maps/document';
import { example } from '../../maps/examples/catalogue';
import { CLOSED, edgeIds, nodeIds, TWO_WAY, type Graph } from '../../maps/graph';
import type { Grid } from '../../maps/grid';
import { graphs, grids } from '../../testing/random-maps';
import { readMap, writeMap } from '../catalogue';
import { writeCsv } from './write-csv';

async function reopened(document: MapDocument): Promise<MapDocument['map']> {
  const { text } = await writeMap('a.csv', document);
  const opened = await readMap('a.csv', new TextEncoder().encode(text), { layout: false });
  expect(opened.preview).toBe(false);
  return opened.document.map;
}

function contents(graph: Graph) {
  const { name, x, y } = graph.nodes;
  const { from, to, flags } = graph.edges;
  const node = (id: number) => [
    graph.positions === 'schematic' ? null : [x[id], y[id]],
    graph.tables.map(({ values }) => values.get(id) ?? 0),
  ];
  return {
    positions: graph.positions,
    nodes: new Map(nodeIds(graph).map((id) => [name[id], node(id)])),
    edges: edgeIds(graph)
      .filter((id) => !(flags[id] & CLOSED))
      .map((id) => [name[from[id]], name[to[id]], edgeCost(graph, id), flags[id] & TWO_WAY]),
    tables: graph.tables.map((table) => [table.name, table.goals.map((goal) => name[goal])]),
  };
}

const AWKWARD = [
  '=1+1',
  "'=1",
  "'",
  '-1',
  '@a',
  '# b',
  '#',
  ' a ',
  'a,b',
  'a;b',
  'a\tb',
  'a\nb',
  '"q"',
  '北京',
];
const MISLEADING = [
  '__proto__',
  '007',
  "'007",
  '1-2',
  '1,234',
  '0',
  '1',
  'inf',
  'from',
  'to',
  'name',
  'x',
  'y',
  'h',
  'cost',
  '{',
  'S',
];

test('a graph comes back, whatever its names', async () => {
  const names = fc.shuffledSubarray([...AWKWARD, ...MISLEADING], { minLength: 9 });
  const property = fc.asyncProperty(graphs(), fc.option(names, { freq: 4 }), async (document, names) => {
    if (names) document.map.nodes.name = document.map.nodes.name.map((_, id) => names[id]);
    expect(contents((await reopened(document)) as Graph)).toEqual(contents(document.map));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('Romania comes back with its positions and heuristic', async () => {
  const romania = example('romania');
  expect(contents((await reopened(romania)) as Graph)).toEqual(contents(romania.map));
  expect((await writeMap('a.csv', romania)).notes).toContainEqual({ key: 'lost.ends' });
});

test('a grid comes back with its walls and costs', async () => {
  const costs = ({ width, cells, palette }: Grid) => [
    width,
    [...cells].map((cell) => palette[cell].passable && palette[cell].cost),
  ];
  const property = fc.asyncProperty(grids(), async (document) => {
    expect(costs((await reopened(document)) as Grid)).toEqual(costs(document.map));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('text stays text in a spreadsheet, and numbers stay numbers', () => {
  expect(writeCsv([['=1+1', '-2', -2, 0.5, Infinity, null, '北京', 'a,"b"', 'a;=1']])).toBe(
    `\uFEFF'=1+1,'-2,-2,0.5,inf,,北京,"a,""b""","a;=1"\r\n`,
  );
});

test('a name is guarded only if a spreadsheet would change it', () => {
  expect(writeCsv([['007', '1E5', '3-4', '123456789012', '7', '0', '1234567890']])).toBe(
    `\uFEFF'007,'1E5,'3-4,'123456789012,7,0,1234567890\r\n`,
  );
});
