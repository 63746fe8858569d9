import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setNode } from '../maps/graph';
import { emptyGrid, WALL } from '../maps/grid';
import { GraphGeometry } from '../scene/graph-geometry';
import { THEMES } from '../scene/theme';
import { distance, toScreen, toWorld } from '../scene/view';
import { Engine, finish } from '../search/solve';
import { costsTo, forAPoint, wrongPlaces } from '../testing/field-reference';
import { documents, grids } from '../testing/random-maps';
import { leastCost, walk } from '../testing/reference';
import { graphOf } from '../testing/run';
import { contoursIn, roundInterval } from './contours';
import { fieldFigures, fieldTint } from './figures';
import { flowField } from './flow-field';
import { routeFrom } from './route';

const fieldOf = (map, goals) => finish(flowField(new Engine(map), goals));

function checkField(map, goals, plain = map) {
  const field = structuredClone(fieldOf(map, goals));
  const right = [...field.costs.keys()].map((start) => leastCost(plain, { start, goals }));
  expect(wrongPlaces(field.costs, right, 1e-7)).toEqual([]);
  expect(wrongPlaces(costsTo(plain, goals), right, 1e-12)).toEqual([]);
  expect(field.highest).toBe(Math.max(...field.costs.filter(Number.isFinite)));
  right.forEach((cost, place) => {
    const route = routeFrom(field, map, place);
    if (cost === Infinity) return expect(route).toBeNull();
    expect(route.places[0]).toBe(place);
    expect(goals).toContain(route.places.at(-1));
    const walked = walk(plain, { path: route.places, edges: map.kind === 'graph' ? route.edges : [] });
    expect(wrongPlaces([walked, route.cost], [cost, cost], 1e-7)).toEqual([]);
  });
}

describe('costs and routes', () => {
  test('are the best from every place', () => {
    const property = fc.property(documents, ({ map, query }) => checkField(map, query.goals));
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('keep an agent with a radius clear of walls', () => {
    const property = fc.property(grids(9), fc.constantFrom(0.6, 1, 1.6), ({ map, query }, radius) => {
      map.cells = map.cells.map((terrain, cell) => (terrain === WALL && cell % 7 !== 3 ? 0 : terrain));
      map.radius = radius;
      checkField(map, query.goals, forAPoint(map));
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  test('lead out of a ring of free edges', () => {
    const { map, query } = graphOf('A-B 0, B-C 0, C-A 0, C-D 0, D>G 2, G>A 0', 'A G');
    checkField(map, query.goals);
  });

  test.each([
    [1e-3, 1e6],
    [1, 1e60],
    [1e-60, 1e-59],
  ])('hold where steps of %d lie beyond one of %d', (cheap, dear) => {
    const grid = emptyGrid(8, 1);
    grid.palette[0].cost = cheap;
    grid.palette.push({ name: 'dear', colour: null, cost: dear, passable: true });
    grid.cells[1] = 2;
    checkField(grid, [0]);
  });

  test('follow the fastest way when the map asks for it', () => {
    const { map, query } = graphOf('A-G 10, A-B 10, B-G 10', 'A G');
    map.edges.speed.set([1, 10, 10]);
    map.objective = 'fastest';
    expect(routeFrom(fieldOf(map, query.goals), map, query.start)).toMatchObject({ edges: [1, 2], cost: 2 });
  });

  test('need a goal that is not in a wall', () => {
    const grid = emptyGrid(2, 1);
    grid.cells[1] = WALL;
    expect(() => fieldOf(grid, [])).toThrow(expect.objectContaining({ key: 'place.noGoal' }));
    expect(() => fieldOf(grid, [1])).toThrow(expect.objectContaining({ key: 'place.goalInWall' }));
  });

  test('are null off the map, and on a map that has changed shape', () => {
    const field = fieldOf(emptyGrid(3, 3), [0]);
    expect(routeFrom(field, emptyGrid(3, 3), -1)).toBeNull();
    expect(routeFrom(field, emptyGrid(4, 3), 5)).toBeNull();
    const { map, query } = graphOf('A-B 1, B-G 1', 'A G');
    const stale = fieldOf(map, query.goals);
    map.edges.to[1] = query.start;
    expect(routeFrom(stale, map, query.start)).toBeNull();
  });
});

describe('figures', () => {
  const screen = { width: 800, height: 600, pixelRatio: 1 };
  const pairs = (numbers) =>
    numbers.flatMap((x, i) => (i % 2 || Number.isNaN(x) ? [] : [{ x, y: numbers[i + 1] }]));

  test('levels are round', () => {
    expect([0.012, 1.9, 4, 8, 2600].map(roundInterval)).toEqual([0.01, 2, 5, 10, 2000]);
  });

  test.each([1, 2, 8])('contours at a stride of %d lie at their levels, and not along a wall', (stride) => {
    // A wall down the middle with a gap at the bottom, so that the cost jumps by up to 250 across it.
    const grid = emptyGrid(128, 128);
    for (let y = 0; y < 127; y++) grid.cells[y * 128 + 64] = WALL;
    const segments = contoursIn(fieldOf(grid, [0]), grid, { left: 0, top: 0, side: 256 }, stride, 20);
    const levels = new Set();
    for (let i = 0; i < segments.length; i += 5) {
      const [x, y] = [0, 1].map((axis) => (segments[i + axis] + segments[i + axis + 2]) / 2 - 0.5);
      if (y > 127 - 2 * stride) continue;
      expect(Math.abs((x < 64 ? x + y : x + 254 - y) - segments[i + 4])).toBeLessThan(0.26);
      levels.add(segments[i + 4]);
    }
    expect(levels.size).toBeGreaterThanOrEqual(16);
  });

  test('arrows point the way, one to a cell when cells are large', () => {
    const grid = emptyGrid(5, 1);
    const view = { ...screen, x: 2.5, y: 0.5, scale: 40 };
    const points = pairs(fieldFigures(fieldOf(grid, [2]), grid, view, THEMES.light)[1].points);
    const tails = points.filter((_, i) => i % 5 === 0);
    expect(tails.map((tail) => Math.floor(toWorld(view, tail).x))).toEqual([0, 1, 3, 4]);
    expect(tails.map((tail, i) => Math.sign(points[5 * i + 1].x - tail.x))).toEqual([1, 1, -1, -1]);
  });

  test('their number follows the screen and not the map, and what was drawn before changes nothing', () => {
    const grid = emptyGrid(700, 700, '8');
    const field = fieldOf(grid, [350 * 701]);
    for (const scale of [0.3, 1, 2.5, 7, 30, 90]) {
      const view = { ...screen, x: 300, y: 320, scale };
      fieldFigures(field, grid, { ...view, x: 310 }, THEMES.light);
      const figures = fieldFigures(field, grid, view, THEMES.light);
      for (const { points } of figures.slice(0, 2)) {
        expect(points.length).toBeGreaterThan(0);
        expect(points.length).toBeLessThan(40_000);
      }
      expect(JSON.stringify(figures)).toBe(
        JSON.stringify(fieldFigures({ ...field }, grid, view, THEMES.light)),
      );
    }
  });

  test('on a graph an arrowhead leaves each node along its best edge', () => {
    const { map, query } = graphOf('G-A 5, A-B 1, G-B 1', 'A G');
    ['G', 'A', 'B'].forEach((name, id) =>
      setNode(map, id, { name, x: id === 1 ? 100 : 0, y: id === 2 ? 100 : 0 }),
    );
    const view = { ...screen, x: 0, y: 0, scale: 2 };
    const figures = fieldFigures(fieldOf(map, query.goals), map, view, THEMES.dark);
    const tips = pairs(figures[0].points).filter((_, i) => i % 3 === 0);
    const [g, a, b] = [0, 1, 2].map((node) => toScreen(view, new GraphGeometry(map).at(node)));
    expect(tips).toHaveLength(2);
    expect(distance(a, tips[0]) + distance(tips[0], b)).toBeCloseTo(distance(a, b));
    expect(distance(b, tips[1]) + distance(tips[1], g)).toBeCloseTo(distance(b, g));
  });

  test('the heat map leaves out what is cut off', () => {
    const grid = emptyGrid(4, 1);
    grid.cells[2] = WALL;
    expect([0, 1, 2, 3].map(fieldTint(fieldOf(grid, [0])).shadeOf)).toEqual([0, 47, -1, -1]);
  });
});
