import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adjacency } from '../../maps/adjacency';
import { newDocument, type MapDocument } from '../../maps/document';
import { drawnGrid } from '../../maps/examples/drawn-grid';
import { example } from '../../maps/examples/catalogue';
import {
  addEdge,
  addNode,
  edgeIds,
  emptyGraph,
  getEdge,
  getNode,
  nodeIds,
  POSITIONS,
  setEdge,
  setNode,
} from '../../maps/graph';
import { emptyGrid } from '../../maps/grid';
import { MAX_TERRAINS } from '../../maps/limits';
import { ALGORITHM_IDS, HEURISTIC_IDS, PRESET_IDS } from '../../search/settings';
import { grids } from '../../testing/random-maps';
import { ruleSets } from '../../testing/random-settings';
import { read } from './read';
import { write } from './write';

const open = (text: string) => read({ title: 'untitled', text }).document;

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom('__proto__', '北京', '', '"\n', '1'),
);
const real = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const amount = real.map(Math.abs);

/** With every field in use, and holes where nodes and edges were deleted. */
const graphs = fc.uniqueArray(text, { minLength: 1, maxLength: 7 }).chain((names) => {
  const node = fc.nat(names.length - 1);
  const edge = fc.record({
    from: node,
    to: node,
    cost: fc.option(fc.oneof(amount, fc.constant(1))),
    twoWay: fc.boolean(),
    closed: fc.boolean(),
    speed: amount,
    congestion: amount,
    fromRank: fc.nat(4),
    toRank: fc.nat(4),
  });
  const table = fc.record({
    name: text,
    goals: fc.uniqueArray(node),
    values: fc.array(fc.tuple(node, fc.oneof(amount, fc.constant(Infinity)))),
  });
  return fc
    .record({
      positions: fc.constantFrom(...POSITIONS),
      points: fc.array(fc.tuple(real, real), { minLength: 7, maxLength: 7 }),
      edges: fc.array(fc.tuple(edge, fc.boolean()), { maxLength: 20, size: 'max' }),
      tables: fc.array(table, { maxLength: 2 }),
      start: fc.option(node),
      goals: fc.uniqueArray(node),
    })
    .map(({ positions, points, edges, tables, start, goals }) => {
      const graph = emptyGraph(positions);
      const ids = names.map((name, i) => {
        setNode(graph, 2 * i + 1, { name, x: points[i][0], y: points[i][1] });
        return 2 * i + 1;
      });
      for (const [edge] of edges) {
        const [from, to] = [ids[edge.from], ids[edge.to]];
        addEdge(graph, from, to, {
          ...edge,
          from,
          to,
          cost: edge.cost ?? (positions === 'schematic' ? 1 : null),
        });
      }
      edges.forEach(([, deleted], id) => deleted && setEdge(graph, id, null));
      graph.tables = tables.map(({ name, goals, values }) => ({
        name,
        goals: goals.map((i) => ids[i]),
        values: new Map(values.map(([i, h]) => [ids[i], h])),
      }));
      return newDocument('', graph, {
        start: start === null ? null : ids[start],
        goals: goals.map((i) => ids[i]),
      });
    });
});

const documents = fc
  .tuple(
    fc.oneof(graphs, grids()),
    fc.record({
      title: text,
      search: fc.record({
        algorithm: fc.constantFrom(...ALGORITHM_IDS),
        preset: fc.constantFrom(...PRESET_IDS),
        heuristic: fc.constantFrom(...HEURISTIC_IDS, 'table:北京'),
        rules: fc.oneof(ruleSets, fc.constant({})),
      }),
      background: fc.constantFrom(null, {
        picture: 'data:image/png;base64,AAAA',
        x: -1.5,
        y: 2,
        width: 30,
        height: 20,
        opacity: 0.5,
      }),
      frame: fc.option(
        fc.record({
          origin: fc.tuple(real, real),
          rotation: real,
          cellSize: fc.constant(0.05),
          unit: text,
          yAxis: fc.constantFrom('up', 'down'),
        }),
      ),
      source: fc.option(
        fc.record({
          file: text,
          format: text,
          choices: fc.dictionary(fc.constantFrom('cost', 'layer'), text),
        }),
      ),
    }),
  )
  .map(([document, fields]) => ({ ...document, ...fields }));

/** The document with ids replaced by their places in order, and ranks by the order that they give. */
function compacted(document: MapDocument) {
  const { map, query } = document;
  if (map.kind === 'grid') return document;
  const [nodes, edges] = [nodeIds(map), edgeIds(map)];
  const node = (id: number | null) => nodes.indexOf(id);
  const { first, edge } = adjacency(map, 'touching');
  return {
    ...document,
    query: [query.start, ...query.goals].map(node),
    map: {
      positions: map.positions,
      nodes: nodes.map((id) => getNode(map, id)),
      edges: edges
        .map((id) => getEdge(map, id))
        .map((e) => ({ ...e, from: node(e.from), to: node(e.to), fromRank: 0, toRank: 0 })),
      order: nodes.map((id) => [...edge.subarray(first[id], first[id + 1])].map((e) => edges.indexOf(e))),
      tables: map.tables.map(({ name, goals, values }) => [
        name,
        goals.map(node),
        new Map([...values].map(([id, h]) => [node(id), h])),
      ]),
    },
  };
}

test('saving then opening is the identity, and saving again gives the same text', () => {
  const property = fc.property(documents, (document) => {
    const saved = write(document).text;
    const opened = open(saved);
    expect(compacted(opened)).toEqual(compacted(document));
    expect(write(opened).text).toBe(saved);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([64, 65, 4097, MAX_TERRAINS])('a palette of %i terrains survives', (count) => {
  const grid = emptyGrid(256, 256);
  while (grid.palette.length < count) {
    grid.palette.push({ name: '', colour: '#a0b0c0', cost: grid.palette.length / 7, passable: true });
  }
  grid.cells = grid.cells.map((_, cell) => cell % count);
  expect(open(write(newDocument('', grid)).text).map).toEqual(grid);
});

test('an empty graph, and an end in a wall, open as they were saved', () => {
  const walled = drawnGrid(['.#', '..', '#.']);
  walled.query = { start: 1, goals: [4] };
  walled.map.coordinates = 'row-column';
  expect(open(write(walled).text)).toEqual(walled);
  expect(open(write(newDocument('', emptyGraph())).text)).toEqual(newDocument('', emptyGraph()));
});

test('the text has one item a line and no defaults', () => {
  const graph = emptyGraph();
  addEdge(graph, addNode(graph, { name: 'A', x: 0, y: 1 }), addNode(graph, { name: 'B', x: 2, y: 3 }));
  expect(write(newDocument('Two', graph)).text).toBe(`{
  "pathlab": 1,
  "title": "Two",
  "graph": {
    "nodes": [
      {"name":"A","x":0,"y":1},
      {"name":"B","x":2,"y":3}
    ],
    "edges": [
      {"from":"A","to":"B"}
    ]
  }
}
`);
});

const GRAPH = write(example('romania')).text;
const GRID = write(drawnGrid(['S.#', '..G'])).text;

test('every truncation is reported as one', () => {
  for (let length = 1; length < GRAPH.length - 1; length++) {
    expect(() => open(GRAPH.slice(0, length))).toThrow('file.truncated');
  }
});

test.each(
  [
    [GRAPH, '"pathlab": 1', '"pathlab": 2, "future": true', 'pathlab.newer {"version":2'],
    [GRAPH, '"pathlab": 1,', '', 'pathlab.foreign'],
    [GRAPH, '"Romania",', '"Romania"', 'pathlab.syntaxAt {"line":4}'],
    [GRAPH, '"cost":75', '"cost":-75', 'pathlab.negativeCost {"from":"Arad","to":"Zerind"'],
    [GRAPH, '"cost":75', '"cots":75', 'pathlab.unknownKey {"path":"graph.edges[0].cots"}'],
    [GRAPH, '"cost":75', '"cost":"75"', 'pathlab.invalid {"path":"graph.edges[0].cost"'],
    [GRAPH, '"x":91,', '', 'pathlab.missing {"path":"graph.nodes[0].x"}'],
    [GRAPH, '"planar"', '"round"', 'pathlab.choice'],
    [GRAPH, '"name":"Zerind"', '"name":"Arad"', 'pathlab.sameName'],
    [GRAPH, '"to":"Zerind"', '"to":"Paris"', 'pathlab.unknownNode {"name":"Paris"'],
    [GRID, '"width": 3', '"width": 1000000000', 'limit.cells'],
    [GRID, '"height": 2', '"height": 3', 'pathlab.rowCount'],
    [GRID, '"..#"', '".."', 'pathlab.rowLength'],
    [GRID, '"..#"', '".北#"', 'pathlab.cell {"x":1,"y":0'],
    [GRID, '[0,0]', '[3,0]', 'place.offMap'],
    [GRID, '"rows"', '"palette": [{"symbol":"."},{"symbol":"#","cost":-1}], "rows"', 'pathlab.terrainCost'],
    [GRID, '"rows"', '"palette": [{"symbol":"."},{"symbol":"."}], "rows"', 'pathlab.symbol'],
  ].map(([file, from, to, problem]) => [problem, file.replace(from, to)]),
)('damage is refused with %s', (problem, file) => {
  expect(() => open(file)).toThrow(problem);
});
