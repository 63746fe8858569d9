import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { FOUND, NOT_RUN, queryAt } from '#shared/batch/batch';
import { randomQueries } from '#shared/batch/random-queries';
import { Problem } from '#shared/locales/problem';
import { seeded } from '#shared/maps/generators/random';
import { roadNetwork } from '#shared/maps/generators/roads';
import { emptyGrid, WALL } from '#shared/maps/grid';
import { defaultSettings } from '#shared/search/settings';
import { Engine, finish } from '#shared/search/solve';
import { leastCost } from '#shared/testing/reference';
import { runBatch } from './run-batch';

const search = (algorithm, more = {}) => ({ ...defaultSettings(), algorithm, ...more });
const batchOn = (map, count, ...searches) => ({
  map,
  queries: finish(randomQueries(new Engine(map), count, 1)),
  searches,
});
const answers = ({ runs }) => ({ ...runs, setupMs: null, searchMs: null });

const random = seeded(1);
const grid = emptyGrid(24, 16, '8');
grid.cells = grid.cells.map(() => Number(random.next() < 0.25));
const common = [search('astar'), search('dfs'), search('bi-astar', { heuristic: 'landmarks' })];

test.each([
  ['grid', batchOn(grid, 300, ...common, search('jps'), search('theta'))],
  ['graph', batchOn(roadNetwork(150, random), 300, ...common)],
])('any number of threads gives the same answers on a %s', async (_, batch) => {
  const seen = [];
  const one = await runBatch(batch);
  const three = await runBatch({ ...batch, threads: 3, progress: (...counts) => seen.push(counts) });
  expect(answers(three)).toEqual(answers(one));
  expect(three).toMatchObject({ cancelled: false, threads: 3 });
  expect(seen.at(-1)).toEqual([one.runs.status.length, one.runs.status.length]);
  for (let query = 0; query < 300; query += 30) {
    const best = leastCost(batch.map, queryAt(batch.queries, query));
    expect(three.runs.cost[query * batch.searches.length]).toBeCloseTo(best, 4);
  }
  expect(Object.values(three.runs).map(({ buffer }) => buffer.constructor.name)).not.toContain(
    'SharedArrayBuffer',
  );
  expect(serialize(three).length).toBeGreaterThan(0);
});

test('cancelling ends a search that would run for minutes, and keeps the finished runs', async () => {
  const map = emptyGrid(30, 30);
  map.cells.fill(WALL, 28 * 30, 29 * 30);
  const queries = { start: Int32Array.of(0, 0), goal: Int32Array.of(1, 899), line: null, knownCost: null };
  const controller = new AbortController();
  const { cancelled, runs } = await runBatch({
    map,
    queries,
    searches: [search('iddfs', { rules: { budget: 1e9, pruning: 'cycles' } })],
    threads: 2,
    signal: controller.signal,
    progress: (done) => done > 0 && controller.abort(),
  });
  expect([cancelled, [...runs.status], runs.cost[0]]).toEqual([true, [FOUND, NOT_RUN], 1]);
});

test('no thread starts for a batch that is empty, or cancelled already', async () => {
  const batch = batchOn(grid, 5, search('astar'));
  expect(await runBatch({ ...batch, signal: AbortSignal.abort() })).toMatchObject({
    cancelled: true,
    threads: 0,
  });
  expect(await runBatch({ ...batch, searches: [] })).toMatchObject({ cancelled: false, threads: 0 });
});

test('what cannot be run is a Problem', async () => {
  const batch = batchOn(grid, 5, search('astar'), search('astar', { heuristic: 'table' }));
  const error = await runBatch({ ...batch, threads: 2 }).catch((error) => error);
  expect([error instanceof Problem, error.key]).toEqual([true, 'heuristic.noTable']);
  await expect(runBatch({ ...batch, threads: 0 })).rejects.toThrow('batch.badThreads');
});
