import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseScenario } from '../formats/movingai/scenario';
import { translator } from '../locales/translate';
import { placeCount } from '../maps/places';
import { emptyGrid, WALL } from '../maps/grid';
import { plot } from '../scene/charts/plot';
import { THEMES } from '../scene/theme';
import { defaultSettings } from '../search/settings';
import { Engine, finish, solve } from '../search/solve';
import { documents, grids } from '../testing/random-maps';
import { dijkstra, leastCost } from '../testing/reference';
import { graphOf } from '../testing/run';
import { emptyRuns, FOUND, queryAt, runCount, runIndex, STATUSES } from './batch';
import { distribution, MOST_DOTS, runAt, scatter } from './charts';
import { csvRows } from './csv-rows';
import { randomQueries } from './random-queries';
import { runSlice } from './run-slice';
import { scenarioQueries } from './scenario-queries';
import { summarise } from './summary';

const t = translator('en');
const searchesOf = (...ids) => ids.map((algorithm) => ({ ...defaultSettings(), algorithm }));
const draw = (map, count, seed = 1) => finish(randomQueries(new Engine(map), count, seed));
const pairsOf = ({ start, goal }) => Array.from(start, (from, i) => `${from} ${goal[i]}`);

function connectedPairs(map) {
  return Array.from({ length: placeCount(map) }, (_, from) =>
    [...dijkstra(map, from).keys()].filter((to) => to !== from).map((to) => `${from} ${to}`),
  ).flat();
}

function resultsOf(map, queries, searches, turns = Infinity) {
  const batch = { queries, searches };
  const runs = emptyRuns(runCount(batch));
  finish(runSlice(new Engine(map), batch, runs, 0, Math.min(turns, runCount(batch))));
  return { ...batch, runs, cancelled: turns < runCount(batch), threads: 1, wallMs: 0 };
}

/** On a corridor, line n + 1 asks for a path of n moves. */
const corridor = (length) => emptyGrid(length + 1, 1, '8');
const scenario = (costs, name = 'hall.map') =>
  parseScenario(
    `version 1\n${costs.map((cost, i) => `0 ${name} ${costs.length + 1} 1 0 0 ${i + 1} 0 ${cost}\n`).join('')}`,
  );
const along = (costs, searches = searchesOf('astar'), turns = Infinity) => {
  const map = corridor(costs.length);
  return resultsOf(map, scenarioQueries(map, scenario(costs)), searches, turns);
};

describe('random queries', () => {
  test('are connected, and refused only where no pair is', () => {
    fc.assert(
      fc.property(documents, fc.nat(), ({ map }, seed) => {
        const connected = new Set(connectedPairs(map));
        if (connected.size === 0) return void expect(() => draw(map, 5)).toThrow('batch.noPairs');
        expect(pairsOf(draw(map, 60, seed)).filter((pair) => !connected.has(pair))).toEqual([]);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test('favour no connected pair where every edge can be gone round both ways', () => {
    const split = emptyGrid(7, 1);
    split.cells[2] = WALL;
    for (const map of [split, graphOf('A>B 1, B>C 1, C>D 1, D>A 1, E-F 1', 'A B').map]) {
      const pairs = pairsOf(draw(map, 14_000));
      for (const pair of connectedPairs(map))
        expect(Math.abs(pairs.filter((each) => each === pair).length - 1000)).toBeLessThan(120);
    }
  });

  test('cover a one-way chain whichever end is listed first', () => {
    for (const edges of ['A>B 1, B>C 1, C>D 1', 'C>D 1, B>C 1, A>B 1']) {
      const { map } = graphOf(edges, 'A B');
      expect(new Set(pairsOf(draw(map, 200)))).toEqual(new Set(connectedPairs(map)));
    }
  });

  test('follow the seed', () => {
    const map = emptyGrid(30, 30);
    expect(draw(map, 20, 7)).toEqual(draw(map, 20, 7));
    expect(draw(map, 20, 8)).not.toEqual(draw(map, 20, 7));
  });

  test('keep to where an agent with a radius can go', () => {
    const map = { ...emptyGrid(21, 11, '8'), radius: 1.5 };
    for (let y = 0; y < 11; y++) if (y !== 5) map.cells[y * 21 + 10] = WALL;
    const queries = draw(map, 200);
    expect(queries.start.filter((cell, i) => cell % 21 < 10 !== queries.goal[i] % 21 < 10)).toHaveLength(0);
    expect(summarise(resultsOf(map, queries, searchesOf('astar')))[0].solved).toBe(200);
  });

  test.each([0, 1.5, NaN, 1e9])('cannot number %d', (count) => {
    expect(() => draw(corridor(3), count)).toThrow('batch.badCount');
  });
});

describe('a scenario', () => {
  test('is refused for another map, by name where that differs', () => {
    const walled = corridor(2);
    walled.cells[2] = WALL;
    expect(() => scenarioQueries(corridor(5), scenario([1, 2]))).toThrow(
      'batch.otherMap {"name":"hall.map"}',
    );
    expect(() => scenarioQueries(walled, scenario([1, 2]), 'den.map')).toThrow('batch.otherMap');
    expect(() => scenarioQueries(walled, scenario([1, 2]), 'Hall.pathlab')).toThrow('scenario.inWall');
    expect(() => scenarioQueries(graphOf('A-B 1', 'A B').map, scenario([1]))).toThrow('scenarioOnGraph');
  });

  test('for several maps gives the queries for this one', () => {
    const both = [...scenario([1]), ...scenario([1, 2], 'den.map')];
    expect([...scenarioQueries(corridor(2), both, 'den.map').goal]).toEqual([1, 2]);
    expect(() => scenarioQueries(corridor(2), both, 'cave.map')).toThrow('batch.otherMaps');
  });

  test.each([{ moves: '4' }, { radius: 0.7 }, { diagonal: 1.4 }])('knows no costs under %j', (rules) => {
    const map = { ...corridor(2), ...rules };
    const results = resultsOf(map, scenarioQueries(map, scenario([9, 9])), searchesOf('astar'));
    expect(summarise(results)[0].wrong).toBeNull();
  });
});

describe('slices', () => {
  test('hold what each search finds alone, and the best cost where it promises to', () => {
    const searches = searchesOf('astar', 'bfs', 'dfs', 'bi-dijkstra');
    fc.assert(
      fc.property(documents, fc.integer({ min: 1, max: 12 }), ({ map }, count) => {
        fc.pre(connectedPairs(map).length > 0);
        const results = resultsOf(map, draw(map, count), searches);
        for (let i = 0; i < count; i++) {
          const query = queryAt(results.queries, i);
          const best = leastCost(map, query);
          expect(results.runs.cost[runIndex(results, i, 0)] / (best || 1)).toBeCloseTo(best && 1, 6);
          searches.forEach((search, j) => {
            const { status, cost, path, expanded, generated } = finish(solve(new Engine(map), query, search));
            const row = ['status', 'cost', 'edges', 'expanded', 'generated'].map(
              (column) => results.runs[column][runIndex(results, i, j)],
            );
            expect(row).toEqual([STATUSES.indexOf(status), cost, path.length - 1, expanded, generated]);
          });
        }
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test('call a run wrong only if it breaks its promise', () => {
    fc.assert(
      fc.property(grids(), ({ map }) => {
        fc.pre(connectedPairs(map).length > 0);
        const queries = draw(map, 4);
        // The last is said to cost more than any path can.
        const knownCost = Float64Array.from([0, 1, 2], (i) => leastCost(map, queryAt(queries, i)));
        queries.knownCost = Float64Array.of(...knownCost, 1e6);
        const summaries = summarise(resultsOf(map, queries, searchesOf('astar', 'dfs', 'weighted-astar')));
        expect(summaries.map(({ wrong }) => wrong)).toEqual([1, 1, 1]);
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  test('cut short are a fair sample of a sorted scenario', () => {
    const costs = Array.from({ length: 100 }, (_, i) => i + 1);
    const [{ run, measures }] = summarise(along(costs, searchesOf('astar'), 20));
    expect(run).toBe(20);
    expect(Math.abs(measures.cost.median - 50)).toBeLessThan(10);
  });
});

test('a summary has quartiles and totals, with costs of the solved queries only', () => {
  const short = { ...defaultSettings(), algorithm: 'dls', rules: { depthLimit: 2 } };
  const [astar, dls] = summarise(along([1, 2, 3, 5], [defaultSettings(), short]));
  expect(astar).toMatchObject({ run: 4, solved: 4, wrong: 1 });
  expect(astar.measures.cost).toEqual({ min: 1, lower: 1.75, median: 2.5, upper: 3.25, max: 4, total: 10 });
  expect(dls).toMatchObject({ run: 4, solved: 2, wrong: 2, measures: { edges: { total: 3 } } });
  expect(summarise(along([1], searchesOf('astar'), 0))[0]).toMatchObject({
    run: 0,
    measures: { cost: null },
  });
});

test('CSV has a row for each finished run', () => {
  const ms = expect.any(Number);
  expect(csvRows(corridor(2), along([7, 2], searchesOf('astar'), 1), t)).toEqual([
    'line startX startY goalX goalY search algorithm status cost edges expanded generated searchMs knownCost wrong'.split(
      ' ',
    ),
    [2, 0, 0, 1, 0, 'A*', 'astar', 'found', 1, 1, 1, expect.any(Number), ms, 7, 1],
  ]);
  const { map } = graphOf('A>B 1', 'A B');
  const back = { start: Int32Array.of(1), goal: Int32Array.of(0), line: null, knownCost: null };
  const [headings, row] = csvRows(map, resultsOf(map, back, searchesOf('astar')), t);
  expect(row).toEqual([1, 'B', 'A', 'A*', 'astar', 'no-path', null, null, 1, expect.any(Number), ms]);
  expect(headings).toHaveLength(row.length);
});

describe('charts', () => {
  const map = emptyGrid(8, 8);
  const many = resultsOf(map, draw(map, 3000), searchesOf('astar', 'bfs'));

  test('each dot of a thinned scatter leads back to its run, and the longest is kept', () => {
    const chart = scatter('grid', many, t);
    expect([chart.thinned, chart.queries.flat().length]).toEqual([true, MOST_DOTS]);
    chart.series.forEach(({ points }, series) => {
      const behind = chart.queries[series].flatMap((_, index) => {
        const { query, search } = runAt(chart, { series, index });
        const run = runIndex(many, query, search);
        return [many.runs.cost[run], many.runs.expanded[run]];
      });
      expect(points).toEqual(behind);
      expect(points.at(-2)).toBe(Math.max(...many.runs.cost));
    });
  });

  test('a click finds the run, among those that have a path', () => {
    const results = along([1, 2, 3, 4], searchesOf('astar'), 3);
    const chart = scatter('grid', results, t);
    const drawing = plot(chart, 400, THEMES.dark);
    const { centres } = drawing.figures.find(({ kind }) => kind === 'marks');
    expect(centres).toHaveLength(6);
    const { query } = runAt(chart, drawing.pointAt(centres[4], centres[5]));
    expect(query).toBe(results.runs.status.lastIndexOf(FOUND));
  });

  test('a distribution gives the share of runs at or below each value', () => {
    expect(distribution('grid', along([1, 2]), t, 'cost').series[0].points).toEqual([
      1, 0, 1, 50, 2, 50, 2, 100,
    ]);
    const { points } = distribution('grid', many, t, 'expanded').series[1];
    const values = many.runs.expanded.filter((_, run) => run % 2 === 1);
    for (let i = 0; i < points.length; i += 38) {
      expect(points[i + 1]).toBeGreaterThanOrEqual(values.filter((v) => v < points[i]).length / 30 - 1e-9);
      expect(points[i + 1]).toBeLessThanOrEqual(values.filter((v) => v <= points[i]).length / 30 + 1e-9);
    }
    expect(points.slice(-2)).toEqual([Math.max(...values), 100]);
  });
});
