import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translator } from '../../locales/translate';
import { dijkstra, movesFrom } from '../../testing/reference';
import { run } from '../../testing/run';
import { FIRST_RECIPE, generate, GENERATOR_IDS } from './catalogue';

const make = (recipe) => generate({ ...FIRST_RECIPE, ...recipe }, translator('en'));
const sizes = fc.record({
  width: fc.integer({ min: 1, max: 24 }),
  height: fc.integer({ min: 1, max: 24 }),
  seed: fc.nat(999),
});
const freeCells = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] === 0);

test.each(GENERATOR_IDS)('%s: a seed gives one map, and its ends are connected', (generator) => {
  for (const seed of [1, 2, 3]) {
    expect(make({ generator, seed })).toEqual(make({ generator, seed }));
    expect(run(make({ generator, seed })).path.length).toBeGreaterThan(2);
  }
  if (generator !== 'empty')
    expect(make({ generator, seed: 1 }).map).not.toEqual(make({ generator, seed: 2 }).map);
});

test.each(['backtracker', 'prim', 'division', 'rooms'])(
  '%s: every free cell can be reached, at any size',
  (generator) => {
    const property = fc.property(sizes, fc.constantFrom(0, 30), (size, loops) => {
      const { map, query } = make({ generator, loops, ...size });
      expect(dijkstra(map, query.start).size).toBe(freeCells(map).length);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  },
);

test.each(['backtracker', 'prim', 'division'])(
  '%s: a maze is a tree until it is given loops',
  (generator) => {
    const spareEdges = ({ map }) =>
      freeCells(map).flatMap((cell) => movesFrom(map, cell)).length / 2 - (freeCells(map).length - 1);
    expect(spareEdges(make({ generator }))).toBe(0);
    expect(spareEdges(make({ generator, loops: 20 }))).toBeGreaterThan(10);
  },
);
