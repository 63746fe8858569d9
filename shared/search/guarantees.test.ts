import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documents, graphs } from '../testing/random-maps';
import { ruleSets } from '../testing/random-settings';
import { leastCost, recursiveDfs, walk } from '../testing/reference';
import { run } from '../testing/run';
import { ALGORITHMS } from './algorithms/catalogue';
import { heuristicChoices } from './heuristics/choices';
import { ALGORITHM_IDS } from './settings';
import { Engine, finish, solve } from './solve';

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
  test('returns a legal path, keeps its guarantee, and does the same unrecorded', () => {
    const property = fc.property(
      fc.oneof(documents, graphsWithTable),
      ruleSets,
      fc.nat(),
      (document, rules, dice) => {
        const { map, query } = document;
        const choices = heuristicChoices(map, query.goals);
        const settings = { algorithm, heuristic: choices[dice % choices.length], rules };
        const engine = new Engine(map);
        const { trace, names, order, ...result } = run(document, settings, engine);
        const unrecorded = finish(solve(engine, query, settings));
        expect({ ...unrecorded, setupMs: 0, searchMs: 0 }).toEqual({ ...result, setupMs: 0, searchMs: 0 });
        expect(order).toHaveLength(result.expanded);

        const best = leastCost(map, query);
        if (result.status === 'limit') {
          expect(['none', 'cycles', 'reopen']).toContain(trace.header.rules.pruning);
          return;
        }
        expect(result.status).toBe(best === Infinity ? 'no-path' : 'found');
        if (best === Infinity) return;
        expect(result.path[0]).toBe(query.start);
        expect(query.goals).toContain(result.path.at(-1));
        expect(close(result.cost, walk(map, result)), names.join(' ')).toBe(true);
        expect(close(result.bestCost, best)).toBe(true);
        expect(result.optimal).toBe(close(result.cost, best));

        const admissible = !(settings.heuristic === 'manhattan' && map.kind === 'grid' && map.moves !== '4');
        const consistent = admissible && !settings.heuristic.startsWith('table');
        const guarantee = ALGORITHMS[algorithm].guarantee(trace.header.rules, { admissible, consistent });
        if (guarantee === 'cheapest') expect(result.optimal).toBe(true);
        if (guarantee === 'fewest-edges') expect(result.path.length - 1).toBe(leastCost(map, query, () => 1));
      },
    );
    fc.assert(property, { seed: 2, numRuns: 600 });
  });
});

test('DFS visits places in the order of the recursive formulation', () => {
  const property = fc.property(documents, (document) => {
    const { path, trace } = run(document, { algorithm: 'dfs' });
    expect({ path, expanded: trace.expandedInOrder() }).toEqual(recursiveDfs(document.map, document.query));
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('the default heuristic reopens nothing', () => {
  const property = fc.property(documents, (document) => {
    const { order } = run(document);
    expect(new Set(order).size).toBe(order.length);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
