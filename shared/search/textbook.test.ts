import { describe, expect, test } from 'vitest';
import answers from '../cases/romania-answers.json';
import { EXAMPLES } from '../maps/examples/catalogue';
import { leastCost } from '../testing/reference';
import { between, graphOf, run } from '../testing/run';

const romania = EXAMPLES.romania('Romania');
const cities = romania.map.nodes.name;

describe('Romania', () => {
  test('all 840 known runs match in path, cost and expansion order', () => {
    expect(answers).toHaveLength(840);
    for (const { algorithm, from, to, ...known } of answers) {
      const { names, cost, order } = run(between(romania, from, to), { algorithm });
      expect({ path: names, cost, expandedInOrder: order }, `${algorithm} ${from} ${to}`).toEqual(known);
    }
  });

  test('A* is optimal between all 400 pairs, and says so', () => {
    for (const from of cities) {
      for (const to of cities) {
        const document = between(romania, from, to);
        expect(run(document)).toMatchObject({ cost: leastCost(romania.map, document.query), optimal: true });
      }
    }
  });

  test('a result that is not optimal gives the best cost', () => {
    expect(run(romania, { algorithm: 'greedy' })).toMatchObject({ cost: 450, optimal: false, bestCost: 418 });
  });

  test('the table for Bucharest serves no other goals', () => {
    expect(run(romania).trace.header.heuristic).toBe('table:Bucharest');
    expect(run(between(romania, 'Arad', 'Bucharest', 'Lugoj')).trace.header.heuristic).toBe('euclidean');
    expect(() => run(between(romania, 'Arad', 'Iasi'), { heuristic: 'table:Bucharest' })).toThrow(
      'noSuchTable',
    );
  });
});

test('the tutorial grid costs 8', () => {
  const { cost, path } = run(EXAMPLES['tutorial-grid']('Tutorial'));
  expect([cost, path.length]).toEqual([8, 9]);
});

test('Berkeley CS188, project 1', () => {
  const { names, order } = run(
    graphOf('A>B 2, B>H 4, B>D 1, B>C 2, B>A 2, C>B 2, D>E 2.5, D>F 2, D>G 1.5', 'A H F'),
  );
  expect([names.join(''), order.join('')]).toEqual(['ABDF', 'ABDCG']);
});
