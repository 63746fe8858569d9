import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { translator } from '../locales/translate';
import { newDocument } from '../maps/document';
import { example } from '../maps/examples/catalogue';
import { exercise } from '../maps/generators/exercise';
import { emptyGrid } from '../maps/grid';
import { findPlace, placeName } from '../maps/places';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import { Step } from '../search/listener';
import { ALGORITHM_IDS } from '../search/settings';
import { Engine, finish } from '../search/solve';
import { documents, graphs, grids } from '../testing/random-maps';
import { ruleSets } from '../testing/random-settings';
import { leastCost, movesFrom } from '../testing/reference';
import { graphOf, run } from '../testing/run';
import { serves } from '../testing/serves';
import { Cursor } from '../trace/cursor';
import { searchTree } from '../trace/search-tree';
import { audit } from './audit';
import { NO_BREAKPOINTS, nextBreak } from './breakpoints';
import { BASIC_FOUR, expandedBy, firstDifference, peakFrontier } from './comparison';
import { diagnose } from './diagnosis';
import { neighbourSentence, neighboursOf } from './fine-steps';
import { historyOf } from './history';
import { judge, nextQuestion } from './practice';
import { stepSentence } from './step-sentence';

const t = translator('en');
const romania = example('romania', t);
const city = (name) => findPlace(romania.map, name);
const why = (document, settings = {}) =>
  finish(
    diagnose(
      new Engine(document.map),
      document,
      { ...document.search, ...settings },
      run(document, settings),
    ),
  );
const withTable = fc
  .tuple(graphs(), fc.array(fc.nat(9), { minLength: 9, maxLength: 9 }))
  .map(([document, h]) => {
    const { map, query } = document;
    const values = new Map(map.nodes.name.map((_, node) => [node, query.goals.includes(node) ? 0 : h[node]]));
    return {
      ...document,
      map: { ...map, positions: 'schematic', tables: [{ name: 'h', goals: query.goals, values }] },
    };
  });

test('the audit agrees with brute force on one-way graphs', () => {
  const property = fc.property(withTable, ({ map, query: { goals } }) => {
    const h = map.tables[0].values;
    const nodes = [...h.keys()];
    const { listed } = finish(audit(new Engine(map), goals, 'auto'));
    expect(listed.overestimates.map(({ place }) => place)).toEqual(
      nodes.filter((start) => h.get(start) > leastCost(map, { start, goals }) + 1e-9),
    );
    expect(listed.inconsistencies.map(({ from, to }) => [from, to])).toEqual(
      nodes.flatMap((from) =>
        movesFrom(map, from)
          .filter(({ to, cost }) => h.get(from) > cost + h.get(to) + 1e-9)
          .map(({ to }) => [from, to]),
      ),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the default heuristic passes its audit on any map', () => {
  const property = fc.property(documents, ({ map, query }) => {
    const found = finish(audit(new Engine(map), query.goals, 'auto'));
    expect([found.overestimates, found.inconsistent.length]).toEqual([0, 0]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('the audit lists nodes 1 and 2 of the overestimating case, and the diagnosis blames 2', () => {
  const document = graphOf('1>0 11, 1>2 1, 2>0 6', '1 0', { 1: 36, 2: 16 });
  const { listed } = finish(audit(new Engine(document.map), document.query.goals, 'auto'));
  expect(listed.overestimates.map(({ place }) => placeName(document.map, place))).toEqual(['1', '2']);
  expect(why(document).why).toMatchObject([
    { key: 'why.overestimate', values: { name: '2', h: '16', trueCost: '6' } },
  ]);
});

test('whenever A* misses the best path, it blames a node that does overestimate', () => {
  let blamed = 0;
  const property = fc.property(withTable, (document) => {
    if (run(document).optimal !== false) return;
    const start = why(document).blamed;
    expect(document.map.tables[0].values.get(start)).toBeGreaterThan(
      leastCost(document.map, { ...document.query, start }),
    );
    blamed++;
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
  expect(blamed).toBeGreaterThan(10);
});

test.each([
  ['bfs', {}, 'why.fewest-edges'],
  ['greedy', {}, 'why.noPromise'],
  ['weighted-astar', {}, 'why.within-weight'],
  ['astar', { goalTest: 'generation' }, 'why.goalTest'],
])('%s %j on Romania is explained by %s', (algorithm, rules, key) => {
  expect(why(romania, { algorithm, rules }).why[0].key).toBe(key);
});

test('with no path, the nearest reachable cell is 3,1', () => {
  const grid = emptyGrid(4, 4);
  grid.cells.set([...'0000011001010110'].map(Number));
  const { nearest, region } = why(newDocument('', grid, { start: 0, goals: [15] }));
  expect([placeName(grid, nearest), region.join('')]).toEqual(['3,1', '1111100110001000']);
});

test('a history says when a node was reached, improved and taken, or why it never was', () => {
  const result = run(romania);
  const of = (name) => historyOf(result.trace, romania.map, city(name), result);
  expect(of('Bucharest').events.map(({ step, key, values }) => [step, key, values.g])).toEqual([
    [4, 'history.reached', '450'],
    [5, 'history.improved', '418'],
    [6, 'history.goal', '418'],
  ]);
  expect(of('Zerind').never).toEqual({
    key: 'never.best',
    values: { letter: 'f', key: '449', lastKey: '418' },
  });
  expect(of('Iasi').never.key).toBe('never.reached');
});

test('breakpoints stop at a place, at the goal’s generation and at a reopening', () => {
  const stop = (document, breakpoints, after = 0) =>
    nextBreak(new Cursor(run(document).trace), { ...NO_BREAKPOINTS, ...breakpoints }, after, 99);
  expect([0, 3, 5].map((after) => stop(romania, { places: [city('Pitesti')] }, after))).toEqual([3, 5, null]);
  expect([stop(romania, { goal: true }), stop(romania, { reopening: true })]).toEqual([4, null]);
  expect(stop(graphOf('S>A 1, S>C 3, A>C 1, C>G 3', 'S G', { A: 4 }), { reopening: true })).toBe(3);
});

test('BFS and A* part at step 2 on Romania', () => {
  const [bfs, astar] = [run(romania, { algorithm: 'bfs' }).trace, run(romania).trace];
  expect([firstDifference(bfs, astar), firstDifference(astar, astar), finish(peakFrontier(astar))]).toEqual([
    2,
    null,
    6,
  ]);
  expect(['Zerind', 'Pitesti', 'Sibiu', 'Iasi'].map((name) => expandedBy([bfs, astar])[city(name)])).toEqual([
    1, 2, 3, 0,
  ]);
});

test('a choice that only the tie-breaking rule excludes is told apart from a wrong one', () => {
  const document = graphOf('S>A 1, S>B 1, S>C 2, A>G 5', 'S G', {});
  const cursor = new Cursor(run(document).trace);
  cursor.seek(1);
  expect(
    [...'ABCSG'].map((name) => judge(cursor, document.map, findPlace(document.map, name), t).kind),
  ).toEqual(['right', 'tie', 'wrong', 'wrong', 'wrong']);
});

test('an exercise is seeded and consistent, and the four searches find four paths', () => {
  for (let seed = 0; seed < 8; seed++) {
    const document = exercise(seed, '');
    expect(exercise(seed, '')).toEqual(document);
    expect(finish(audit(new Engine(document.map), document.query.goals, 'auto')).inconsistent).toHaveLength(
      0,
    );
    expect(new Set(BASIC_FOUR.map((algorithm) => run(document, { algorithm }).path.join())).size).toBe(4);
  }
});

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  test('fine steps add up to the step, exactly one answer is right, and the tree holds the current entry', () => {
    const property = fc.property(
      ALGORITHMS[algorithm].unavailable
        ? grids(5, true)
        : fc.oneof(graphs(), grids(4)).filter(serves(algorithm)),
      ruleSets,
      (document, rules) => {
        const { map } = document;
        const { trace } = run(document, { algorithm, rules: { ...rules, budget: 15 } });
        const [engine, cursor, whole] = [new Engine(map), new Cursor(trace), new Cursor(trace)];
        for (let step = 0; step <= trace.lastStep; step++) {
          if (nextQuestion(trace, step - 1) === step) {
            const right = [...cursor.marks.keys()].filter(
              (place) => judge(cursor, map, place, t).kind === 'right',
            );
            expect(right).toEqual([trace.placeOf(trace.columns.taken[step])]);
          }
          const kept = [];
          for (const neighbour of neighboursOf(engine, trace, step)) {
            if (neighbour.child >= 0) kept.push(neighbour.child);
            cursor.seek(step, kept.length);
            expect(neighbourSentence(cursor, map, neighbour, t)).not.toMatch(/NaN|undefined|\{\{|the {2}/);
          }
          if (trace.kindOf(step) === Step.Expand) expect(kept).toEqual(trace.childrenOf(step));
          for (const each of [cursor, whole]) each.seek(step);
          expect([cursor.marks, cursor.frontier()]).toEqual([whole.marks, whole.frontier()]);
          const entries = (branches) =>
            branches.flatMap(({ entry, children }) => [entry, ...entries(children)]);
          if (cursor.current >= 0)
            expect(entries(searchTree(cursor, cursor.current))).toContain(cursor.current);
        }
      },
    );
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});

test('a tie is told even when a child goes to the head of the frontier', () => {
  const document = example('tutorial-grid', t);
  const cursor = new Cursor(run(document).trace);
  cursor.seek(2);
  expect(stepSentence(cursor, document.map, t)).toContain('its f = 8 ties with');
});
