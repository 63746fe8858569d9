import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newDocument } from '../../maps/document';
import { applyEdit } from '../../maps/edits';
import { example } from '../../maps/examples/catalogue';
import { seeded } from '../../maps/generators/random';
import { emptyGrid, WALL } from '../../maps/grid';
import { changeableDocuments, plainMap, priceOn, randomChange } from '../../testing/random-changes';
import { leastCost, walk } from '../../testing/reference';
import { graphOf, run } from '../../testing/run';
import { Engine, finish } from '../solve';
import { Planner } from './planner';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 70);
const KINDS = [
  { fromGoals: false, usesKm: false },
  { fromGoals: true, usesKm: false },
  { fromGoals: true, usesKm: true },
];

/** Makes changes, and after each checks every kind of planner against Dijkstra. The start walks meanwhile. */
function followChanges(document, changes, change, tally) {
  const engine = new Engine(document.map);
  const planners = KINDS.map((kind) => new Planner(engine, kind));
  for (let i = 0; i < changes; i++) {
    const { map, query } = document;
    const plain = plainMap(map);
    const best = leastCost(plain, query, priceOn(map));
    let route;
    for (const planner of planners) {
      const outcome = finish(planner.plan(query));
      ({ route } = outcome);
      const cost = route ? engine.space('listed', false, false).report(route).cost : Infinity;
      const found = route && { path: route.places, edges: map.kind === 'graph' ? route.edges : [] };
      const isWay =
        !route ||
        (found.path[0] === query.start && query.goals.includes(found.path.at(-1)) && walk(plain, found) >= 0);
      const isBest =
        cost === best ||
        (best < Infinity && Math.abs(cost - best) <= best * (map.kind === 'grid' ? 1e-7 : 1e-10));
      if (!isWay || !isBest) expect.fail(`change ${i}: ${found?.path} costs ${cost}, and the best ${best}`);
      tally[outcome.afresh ? 'afresh' : route ? 'repaired' : 'cutOff']++;
    }
    for (const edit of change(i, route?.places ?? [query.start])) {
      const inverse = applyEdit(document, edit);
      engine.edited(document.map, inverse);
      for (const planner of planners) planner.edited(inverse);
    }
  }
}

const stepTo = ({ query }, start) => ({ type: 'document', set: { query: { ...query, start } } });

test('after each of thousands of changes, every incremental search costs what Dijkstra does', () => {
  const tally = { afresh: 0, repaired: 0, cutOff: 0 };
  const property = fc.property(changeableDocuments, fc.nat(), (given, seed) => {
    const [document, random] = [structuredClone(given), seeded(seed)];
    const change = (_, path) =>
      path.length > 2 && random.below(4) === 0
        ? [stepTo(document, path[1])]
        : randomChange(document, random, path);
    followChanges(document, 60, change, tally);
  });
  fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  expect(tally.repaired).toBeGreaterThan(50 * RUNS);
  expect(tally.cutOff).toBeGreaterThan(10 * RUNS);
});

test.each([0, 1])('8 moves, with walls added on the path and taken away, at a radius of %d', (radius) => {
  const random = seeded(radius);
  const document = newDocument('', { ...emptyGrid(18, 14, '8'), radius }, { start: 0, goals: [18 * 14 - 1] });
  const tally = { afresh: 0, repaired: 0, cutOff: 0 };
  const walls = [];
  const change = (i, path) => {
    if (i % 5 === 4) return [stepTo(document, path.length > 8 ? path[1] : 0)];
    const builds = path.length > 6 && walls.length < 25;
    const cell = builds
      ? path[3 + random.below(path.length - 6)]
      : walls.splice(random.below(walls.length), 1)[0];
    if (builds) walls.push(cell);
    return [{ type: 'cells', runs: Int32Array.of(cell, 1, builds ? WALL : 0) }];
  };
  followChanges(document, 150, change, tally);
  // Only the search that is rooted at the start begins again, when the start moves.
  expect(tally.afresh).toBeLessThanOrEqual(3 + 150 / 5);
  expect(tally.repaired).toBeGreaterThan(200);
});

test('a first search on Romania costs 418, and that of LPA* expands what A* does', () => {
  const romania = example('romania');
  const [astar, forwards, backwards] = ['astar', 'lpastar', 'dstar-lite'].map((algorithm) =>
    run(romania, { algorithm }),
  );
  expect([forwards.cost, forwards.order]).toEqual([418, astar.order]);
  expect([backwards.cost, backwards.names, backwards.order[0]]).toEqual([418, astar.names, 'Bucharest']);
});

test.each(['lpastar', 'dstar-lite'])('%s refuses an edge that costs nothing, and names it', (algorithm) => {
  expect(() => run(graphOf('A-B 1, B>C 0', 'A C'), { algorithm })).toThrow(
    'unavailable.zeroCost {"from":"B","to":"C"}',
  );
});
