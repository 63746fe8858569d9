import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largestRadius } from '../analysis/largest-radius';
import { Engine, finish } from '../search/solve';
import { forAPoint } from '../testing/field-reference';
import { graphs, grids } from '../testing/random-maps';
import { leastCost } from '../testing/reference';
import { run } from '../testing/run';
import { applyEdit } from './edits';

const inflated = (grid, radius = grid.radius) => forAPoint({ ...grid, radius });

const sparse = fc
  .tuple(grids(11, true), fc.constantFrom(0.6, Math.SQRT1_2, 1, 1.5, 1.6, 2.6))
  .map(([document, radius]) => {
    document.map.cells = document.map.cells.map((terrain, cell) => (cell % 7 === 3 ? terrain : 0));
    document.map.radius = radius;
    return document;
  });

test('an agent with a radius pays what a point pays among inflated walls, before and after edits', () => {
  const property = fc.property(
    sparse,
    fc.array(fc.nat(), { maxLength: 4 }),
    fc.constantFrom('astar', 'jps', 'bi-dijkstra'),
    (document, flips, algorithm) => {
      const { map, query } = document;
      const engine = new Engine(map);
      for (const cell of [-1, ...flips.map((flip) => flip % map.cells.length)]) {
        if (cell >= 0 && ![query.start, ...query.goals].includes(cell))
          engine.edited(
            map,
            applyEdit(document, { type: 'cells', runs: Int32Array.of(cell, 1, 1 - map.cells[cell]) }),
          );
        expect(run(document, { algorithm }, engine).cost ?? Infinity).toBeCloseTo(
          leastCost(inflated(map), query),
          6,
        );
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the largest radius passes, and a little more does not', () => {
  const property = fc.property(sparse, ({ map, query }) => {
    fc.pre(leastCost(inflated(map), query) === Infinity);
    const radius = finish(largestRadius(map, query));
    expect(leastCost(inflated(map, radius ?? 0), query) < Infinity).toBe(radius !== null);
    expect(leastCost(inflated(map, (radius ?? 0) + 0.01), query)).toBe(Infinity);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('the fastest way is right with the default heuristic, or a table of true costs', () => {
  const property = fc.property(
    graphs(),
    fc.array(fc.constantFrom(0, 5, 130), { minLength: 20 }),
    fc.boolean(),
    (document, speeds, hasTable) => {
      const { map, query } = document;
      if (hasTable)
        map.tables = [
          {
            name: 'h',
            goals: query.goals,
            values: new Map(map.nodes.name.map((_, start) => [start, leastCost(map, { ...query, start })])),
          },
        ];
      map.objective = 'fastest';
      speeds.forEach(
        (speed, edge) => ([map.edges.speed[edge], map.edges.congestion[edge]] = [speed, 1 + (edge % 3)]),
      );
      const time = ({ cost, edge }) =>
        (cost * (1 + (edge % 3)) * (map.positions === 'geographic' ? 3.6 : 1)) / (speeds[edge] || 50);
      expect(run(document).cost ?? Infinity).toBeCloseTo(leastCost(map, query, time), 3);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 400 });
});
