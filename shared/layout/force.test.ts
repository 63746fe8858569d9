import fc from 'fast-check';
import { expect, test } from 'vitest';
import { example } from '../maps/examples/catalogue';
import { addEdge, addNode, edgeIds, emptyGraph, nodeIds, setNode, type Graph } from '../maps/graph';
import { graphs } from '../testing/random-maps';
import type { Link } from './components';
import { forceLayout } from './force';
import { countCrossings } from './geometry';

function measure(graph: Graph) {
  const { x, y } = forceLayout(graph);
  const points = [...x].map((_, id) => ({ x: x[id], y: y[id] }));
  const links = edgeIds(graph).map((id): Link => [graph.edges.from[id], graph.edges.to[id]]);
  const distance = ([a, b]: Link) => Math.hypot(x[a] - x[b], y[a] - y[b]);
  const ids = nodeIds(graph);
  return {
    crossings: () => countCrossings(points, links),
    closest: () => Math.min(...ids.flatMap((a) => ids.filter((b) => b < a).map((b) => distance([a, b])))),
    median: links.map(distance).sort((a, b) => a - b)[links.length >> 1],
  };
}

function lattice(side: number): Graph {
  const graph = emptyGraph();
  for (let id = 0; id < side * side; id++) {
    addNode(graph, { name: String(id), x: 0, y: 0 });
    if (id % side > 0) addEdge(graph, id - 1, id);
    if (id >= side) addEdge(graph, id - side, id);
  }
  return graph;
}

test.each([
  ['Romania', example('romania').map],
  ['a lattice', lattice(8)],
])('%s is drawn with no crossings, and edges of about 100', (_, graph) => {
  const { crossings, closest, median } = measure(graph);
  expect(crossings()).toBe(0);
  expect(closest()).toBeGreaterThan(50);
  expect(Math.abs(median - 100)).toBeLessThan(2);
});

test('the drawing depends on the edges alone, and the graph is left as it was', () => {
  const graph = example('romania').map;
  const drawing = forceLayout(graph);
  expect(graph).toEqual(example('romania').map);
  graph.nodes.x.fill(0);
  expect(forceLayout(graph)).toEqual(drawing);
});

test('nodes keep apart whatever the loops, parallel edges, components and holes', () => {
  const property = fc.property(graphs(), ({ map }) => {
    setNode(map, map.nodes.name.length + 1, { name: 'after a hole', x: 0, y: 0 });
    expect(measure(map).closest()).toBeGreaterThan(40);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a graph too large to simulate is still spread out', () => {
  expect(Math.abs(measure(lattice(130)).median - 100)).toBeLessThan(2);
});

test.each([
  ['a star', () => 0],
  ['a shallow tree', (id: number) => id >> 3],
  ['many small parts', (id: number) => id - (id % 5)],
])('in %s too large to simulate, each node has a place of its own', (_, parent) => {
  const graph = emptyGraph();
  for (let id = 0; id < 30_000; id++)
    addEdge(graph, addNode(graph, { name: String(id), x: 0, y: 0 }), parent(id));
  const { x, y } = forceLayout(graph);
  expect(new Set(nodeIds(graph).map((id) => `${x[id] >> 5} ${y[id] >> 5}`)).size).toBe(30_000);
});
