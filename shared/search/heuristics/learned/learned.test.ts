import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newDocument } from '../../../maps/document';
import { applyEdit } from '../../../maps/edits';
import { seeded } from '../../../maps/generators/random';
import { roadNetwork } from '../../../maps/generators/roads';
import { emptyGraph, getEdge, getNode } from '../../../maps/graph';
import { DIAGONALS, emptyGrid, FLOOR, isPassable, MOVES, WALL } from '../../../maps/grid';
import { graphs, grids } from '../../../testing/random-maps';
import { leastCost, walk } from '../../../testing/reference';
import { graphOf, run } from '../../../testing/run';
import { Engine, finish } from '../../solve';
import { train } from './train';

const documents = fc.oneof(graphs(14), grids(9));
const SEEDED = { seed: 8, numRuns: 150 };

function edit(document, engine, change) {
  const inverse = applyEdit(document, change);
  engine.edited(document.map, inverse);
  return inverse;
}

const paint = (cell, terrain) => ({ type: 'cells', runs: Int32Array.of(cell, 1, terrain) });

function randomEdit({ map, query }, random) {
  const oneOf = (...choices) => choices[random.below(choices.length)];
  if (map.kind === 'grid') {
    const cell = random.below(map.cells.length);
    const isEnd = [query.start, ...query.goals].includes(cell);
    if (random.below(4)) return paint(cell, oneOf(0, 2, 3, 3, isEnd ? 3 : WALL, isEnd ? 3 : WALL));
    const palette = map.palette.map((terrain) => ({
      ...terrain,
      cost: terrain.cost * oneOf(1, 1, 1.7, 0.6),
    }));
    const set = oneOf({ moves: oneOf(...MOVES) }, { diagonal: oneOf(...DIAGONALS) }, { palette });
    return { type: 'grid', set };
  }
  const node = () => random.below(map.nodes.name.length);
  const id = random.below(map.edges.length + 1);
  const edge = getEdge(map, id);
  const plain = { cost: 1, twoWay: false, closed: false, speed: 0, congestion: 1, fromRank: 0, toRank: 0 };
  if (!edge) return { type: 'edge', id, edge: { ...plain, from: node(), to: node() } };
  const changed = (set) => ({ type: 'edge', id, edge: { ...edge, ...set } });
  return oneOf(
    { type: 'edge', id, edge: null },
    changed({ cost: oneOf(0, 0.1, 2, 7, null) }),
    changed({ closed: !edge.closed }),
    changed({ twoWay: !edge.twoWay }),
    changed({ from: edge.to, to: edge.from }),
    { type: 'node', id: edge.from, node: { ...getNode(map, edge.from), x: random.below(10) } },
    { type: 'node', id: map.nodes.name.length, node: { name: `n${map.nodes.name.length}`, x: 1, y: 1 } },
    { type: 'graph', set: { positions: oneOf('schematic', 'planar') } },
  );
}

function expectCheapest(document, engine) {
  const best = leastCost(document.map, document.query);
  for (const algorithm of ['astar', 'bi-astar']) {
    const result = run(document, { algorithm, heuristic: 'learned' }, engine);
    if (best === Infinity) expect(result.status).toBe('no-path');
    else expect(Math.abs(walk(document.map, result) - best)).toBeLessThanOrEqual(1e-7 * best);
  }
}

/** With no tolerance, over every move that the engine's searches can make. */
function expectConsistent({ query }, engine) {
  const faults = [];
  for (const backwards of [false, true]) {
    const h = finish(engine.heuristic('learned', query.goals, { backwards }));
    const space = engine.space('listed', backwards, false);
    for (const goal of query.goals) if (h.estimate(goal) !== 0) faults.push({ goal });
    for (let place = 0; place < space.size; place++) {
      for (let end = space.open(place, -1), i = space.begin; i < end; i++) {
        const fall = h.estimate(place) - h.estimate(space.base + space.target[i]);
        if (!(fall <= space.cost[i] && -fall <= space.dearestStep)) faults.push({ place, backwards, fall });
      }
    }
  }
  expect(faults).toEqual([]);
}

test('it is exactly consistent and finds the cheapest path, before and after any edits', () => {
  const states = { absent: 0, kept: 0 };
  const property = fc.property(documents, fc.nat(), (original, seed) => {
    const document = structuredClone(original);
    const [engine, random] = [new Engine(document.map), seeded(seed)];
    finish(engine.learn(seed));
    for (let edits = 0; edits < 5; edits++) {
      expectConsistent(document, engine);
      expectCheapest(document, engine);
      edit(document, engine, randomEdit(document, random));
      states[engine.modelState()]++;
    }
  });
  fc.assert(property, SEEDED);
  expect(Math.min(states.absent, states.kept)).toBeGreaterThan(100);
});

test('it follows the objective, traffic and the radius', () => {
  const property = fc.property(documents, fc.nat(), (original, seed) => {
    const document = structuredClone(original);
    const { map } = document;
    const [engine, random] = [new Engine(map), seeded(seed)];
    for (let edits = 0; edits < 4; edits++) {
      const id = map.kind === 'graph' ? random.below(map.edges.length) : -1;
      const traffic = { speed: 30 * random.below(4), congestion: 1 + random.below(3) };
      if (map.kind === 'grid')
        edit(document, engine, { type: 'grid', set: { radius: random.below(3) * 0.4 } });
      else if (edits % 2 && getEdge(map, id))
        edit(document, engine, { type: 'edge', id, edge: { ...getEdge(map, id), ...traffic } });
      else
        edit(document, engine, {
          type: 'graph',
          set: { objective: random.below(3) ? 'fastest' : 'shortest' },
        });
      expectConsistent(document, engine);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('walls keep a model, an opening drops it, and the next search trains again', () => {
  const document = newDocument('grid', emptyGrid(6, 6, '8'), { start: 0, goals: [35] });
  const engine = new Engine(document.map);
  const states = [engine.modelState()];
  for (const step of [
    () => run(document, { heuristic: 'learned' }, engine),
    () => edit(document, engine, { type: 'document', set: { title: 'renamed' } }),
    () => edit(document, engine, paint(14, WALL)),
    () => run(document, { heuristic: 'learned' }, engine),
    () => edit(document, engine, paint(14, FLOOR)),
    () => run(document, { heuristic: 'learned' }, engine),
    () => edit(document, engine, { type: 'document', set: { map: emptyGrid(7, 7) } }),
  ]) {
    step();
    states.push(engine.modelState());
  }
  expect(states).toEqual(['absent', 'fresh', 'fresh', 'kept', 'kept', 'absent', 'fresh', 'absent']);
});

function rooms() {
  const grid = emptyGrid(31, 31, '8');
  for (let y = 3; y < 30; y += 4) grid.cells.fill(WALL, 31 * y + (y & 4), 31 * y + 27 + (y & 4));
  return newDocument('grid', grid, { start: 0, goals: [30 * 31] });
}

test('an edit in the middle of training starts it again', () => {
  const document = rooms();
  const engine = new Engine(document.map);
  let share = 0;
  const learning = engine.learn(1, (now) => (share = now));
  while (share < 0.9) learning.next();
  for (let y = 0; y < 31; y++)
    if (!isPassable(document.map, 31 * y + 15)) edit(document, engine, paint(31 * y + 15, FLOOR));
  finish(learning);
  expect(engine.modelState()).toBe('fresh');
  expectConsistent(document, engine);
});

test('an edge of enormous cost neither spoils nor blunts the bounds', () => {
  const document = graphOf('A-B 1000000000000000, B-C 0.1, C-D 0.1, B-D 0.3, D-E 0.2, E-F 0.1', 'B F');
  const engine = new Engine(document.map);
  expectConsistent(document, engine);
  expect(finish(engine.heuristic('learned', document.query.goals)).estimate(1)).toBeCloseTo(0.5, 4);
});

test('nor does terrain of enormous cost spoil them', () => {
  const document = rooms();
  const { palette, cells } = document.map;
  palette.push({ name: 'lava', colour: '#ff0000', cost: 2 ** 52, passable: true });
  cells.fill(2, 31 * 16, 31 * 17);
  const engine = new Engine(document.map);
  for (const goal of [5, 31 * 9 + 20, 31 * 25 + 3]) expectConsistent({ query: { goals: [goal] } }, engine);
});

test.each([
  ['a grid', () => rooms().map],
  ['roads', () => roadNetwork(600, seeded(1))],
])('the report on %s is seeded, plain and in the model’s favour', (_, build) => {
  const shares = [];
  const engine = new Engine(build());
  const report = finish(train(engine, 3, (share) => shares.push(share)));
  expect(engine.modelState()).toBe('fresh');
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  expect(structuredClone(report)).toEqual(report);
  expect(report).toMatchObject({ queries: 100, disagreements: 0, points: { length: 100 } });
  expect(report.learned.expanded).toBeLessThan(report.default.expanded / 2);
  expect(report.learned.meanError).toBeLessThan(report.default.meanError / 2);
  expect(report.points.filter(({ cost, learned }) => learned > cost * (1 + 1e-7))).toEqual([]);
  expect(finish(train(new Engine(build()), 3, () => {})).points).toEqual(report.points);
  expect(finish(train(engine, 4, () => {})).points).not.toEqual(report.points);
});

test('a map with no moves has an empty report', () => {
  for (const map of [emptyGraph(), emptyGrid(1, 1)])
    expect(finish(train(new Engine(map), 1, () => {}))).toMatchObject({
      queries: 0,
      tableBytes: 0,
      points: [],
    });
});
