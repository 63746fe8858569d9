import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { MapDocument } from '../../maps/document';
import { drawnGrid } from '../../maps/examples/drawn-grid';
import { example } from '../../maps/examples/catalogue';
import { isPassable } from '../../maps/grid';
import { graphs, grids } from '../../testing/random-maps';
import { run } from '../../testing/run';
import { Choices } from '../choices';
import { read } from './read';
import { write } from './write';

const reopen = (document: MapDocument) =>
  read({ title: '', text: write(document).text, choices: new Choices(), progress() {} }).document;

test('a graph that is written and read again is searched in the same way', () => {
  const property = fc.property(graphs(), fc.constantFrom('dfs', 'astar'), (document, algorithm) => {
    const search = (map: MapDocument) => {
      const { names, cost, order } = run(map, { algorithm, heuristic: 'zero' });
      return { names, cost, order };
    };
    expect(search(reopen(document))).toEqual(search(document));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a grid keeps its walls and its ends', () => {
  const shape = ({ map, query }: MapDocument) => [
    map.width,
    [...map.cells].map((_, cell) => isPassable(map, cell)),
    query,
  ];
  fc.assert(
    fc.property(grids(), (document) => void expect(shape(reopen(document))).toEqual(shape(document))),
    { seed: 1 },
  );
});

test('several tables keep their names, goals and values', () => {
  const document = example('romania');
  const values = new Map(document.map.nodes.name.map((_, id) => [id, id === 3 ? Infinity : id]));
  document.map.tables.push({ name: '北京', goals: [0], values });
  expect(reopen(document).map.tables).toEqual(document.map.tables);
});

test('what a literal cannot hold is said', () => {
  const keys = (document: MapDocument) => write(document).notes.map(({ key }) => key);
  const graph = example('romania');
  graph.map.edges.speed[0] = 50;
  graph.search.algorithm = 'bfs';
  expect(keys(graph)).toEqual(['lost.positions', 'lost.traffic', 'lost.search']);
  const grid = drawnGrid(['S#G'], '8');
  grid.query.start = 1;
  expect(keys(grid)).toEqual(['lost.moves', 'lost.walledEnds']);
});
