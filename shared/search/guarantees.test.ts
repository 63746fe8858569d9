import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit } from '../maps/edits';
import { documents, graphs, grids } from '../testing/random-maps';
import { ruleSets } from '../testing/random-settings';
import { fly, leastCost, recursiveDfs, walk } from '../testing/reference';
import { run } from '../testing/run';
import { serves } from '../testing/serves';
import { ALGORITHMS } from './algorithms/catalogue';
import { heuristicChoices } from './heuristics/choices';
import { ALGORITHM_IDS } from './settings';
import { Engine, finish, prepare, solve } from './solve';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 300);

/** The places that a space is asked to open from now on. */
function watch(space, opened = []) {
  const { open } = space;
  space.open = (place, via) => (opened.push(place), open.call(space, place, via));
  return opened;
}

function runUnrecorded(engine, query, settings) {
  const result = finish(solve(engine, query, settings));
  const { algorithm, task } = finish(prepare(engine, query, settings));
  const opened = watch(task.space);
  if (task.backward) watch(task.backward.space, opened);
  finish(algorithm.search(task, engine));
  return { result, opened };
}

const close = (a, b) => Math.abs(a - b) <= 1e-7 * b;

/** A table that never overestimates, and is seldom consistent. */
const graphsWithTable = fc
  .tuple(graphs(), fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 9 }))
  .map(([document, shares]) => {
    const { map, query } = document;
    const values = map.nodes.name.map((_, start) => [
      start,
      Math.min(99, leastCost(map, { ...query, start })) * shares[start],
    ]);
    map.tables = [{ name: 'h', goals: query.goals, values: new Map(values) }];
    return document;
  });

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  const maps = ALGORITHMS[algorithm].unavailable
    ? grids(12, true)
    : fc.oneof(documents, graphsWithTable).filter(serves(algorithm));

  test('returns a legal path, keeps its guarantee, and does the same unrecorded', () => {
    let found = 0;
    const property = fc.property(maps, ruleSets, fc.nat(), (document, rules, dice) => {
      const { map, query } = document;
      const choices = heuristicChoices(map, query.goals);
      const settings = { algorithm, heuristic: choices[dice % choices.length], preset: 'default', rules };
      const engine = new Engine(map);
      const { trace, names, order, ...result } = run(document, settings, engine);
      const unrecorded = runUnrecorded(engine, query, settings);
      expect({ ...unrecorded.result, setupMs: 0, searchMs: 0 }).toEqual({
        ...result,
        setupMs: 0,
        searchMs: 0,
      });
      expect(unrecorded.opened).toEqual(trace.expandedInOrder());
      expect(order).toHaveLength(result.expanded);

      const best = leastCost(map, query);
      const inForce = trace.header.rules;
      if (result.raise) {
        expect(result.bestCost === null ? best === Infinity : close(result.bestCost, best)).toBe(true);
        if (result.raise === 'depthLimit')
          expect(leastCost(map, query, () => 1)).toBeGreaterThan(inForce.depthLimit);
        if (result.raise === 'budget') expect(result.expanded).toBeGreaterThanOrEqual(inForce.budget);
        if (result.raise === 'beamWidth') expect(algorithm).toBe('beam');
        return;
      }
      expect(result.status).toBe(best === Infinity ? 'no-path' : 'found');
      if (best === Infinity) return;
      found++;
      expect(result.path[0]).toBe(query.start);
      expect(query.goals).toContain(result.path.at(-1));

      const admissible =
        !(settings.heuristic === 'manhattan' && map.kind === 'grid' && map.moves !== '4') ||
        trace.header.heuristic === 'zero';
      const consistent = admissible && !trace.header.heuristic.startsWith('table');
      const guarantee = ALGORITHMS[algorithm].guarantee(inForce, { admissible, consistent });
      expect(close(result.cost, (guarantee === 'any-angle' ? fly : walk)(map, result)), names.join(' ')).toBe(
        true,
      );
      expect(result.optimal).toBe(guarantee === 'any-angle' ? null : close(result.cost, best));
      if (guarantee !== 'any-angle') expect(close(result.bestCost, best)).toBe(true);
      if (guarantee === 'cheapest') expect(result.optimal).toBe(true);
      if (guarantee === 'within-weight')
        expect(result.cost).toBeLessThanOrEqual(best * inForce.weight * (1 + 1e-7));
      if (guarantee === 'fewest-edges') expect(result.path.length - 1).toBe(leastCost(map, query, () => 1));
    });
    fc.assert(property, { seed: 2, numRuns: RUNS });
    expect(found).toBeGreaterThan(RUNS / 3);
  });
});

test('jump point search costs what A* does on larger grids, before and after edits', () => {
  const property = fc.property(grids(30, true), fc.array(fc.nat()), (document, picks) => {
    const engine = new Engine(document.map);
    for (const pick of [null, ...picks.slice(0, 2)]) {
      const cell = pick % document.map.cells.length;
      if (pick !== null && ![document.query.start, ...document.query.goals].includes(cell)) {
        const runs = Int32Array.of(cell, 1, 1 - document.map.cells[cell]);
        engine.edited(document.map, applyEdit(document, { type: 'cells', runs }));
      }
      expect(run(document, { algorithm: 'jps' }, engine).cost ?? -1).toBeCloseTo(run(document).cost ?? -1, 6);
    }
  });
  fc.assert(property, { seed: 6, numRuns: RUNS });
});

test('buckets give entries in exactly the order of the heap', () => {
  const property = fc.property(grids(25), (document) => {
    const { trace } = run(document);
    // A heuristic that is not known to be consistent gets the heap.
    const engine = new Engine(document.map);
    const { task } = finish(prepare(engine, document.query, document.search));
    const opened = watch(task.space);
    const untrusted = { consistent: false, estimate: (place) => task.heuristic.estimate(place) };
    finish(engine.workspace.begin({ ...task, heuristic: untrusted }).run());
    expect(opened).toEqual(trace.expandedInOrder());
  });
  fc.assert(property, { seed: 7, numRuns: RUNS });
});

test('DFS visits places in the order of the recursive formulation', () => {
  const property = fc.property(documents, (document) => {
    const { path, trace } = run(document, { algorithm: 'dfs' });
    expect({ path, expanded: trace.expandedInOrder() }).toEqual(recursiveDfs(document.map, document.query));
  });
  fc.assert(property, { seed: 3, numRuns: RUNS });
});

test('the default heuristic and landmarks reopen nothing', () => {
  const property = fc.property(documents, fc.constantFrom('auto', 'landmarks'), (document, heuristic) => {
    const { order } = run(document, { heuristic });
    expect(new Set(order).size).toBe(order.length);
  });
  fc.assert(property, { seed: 4, numRuns: RUNS });
});
