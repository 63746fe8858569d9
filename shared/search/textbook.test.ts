import { describe, expect, test } from 'vitest';
import answers from '../cases/romania-answers.json';
import { example } from '../maps/examples/catalogue';
import { leastCost } from '../testing/reference';
import { between, graphOf, run } from '../testing/run';

const romania = example('romania');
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
  const { cost, path } = run(example('tutorial-grid'));
  expect([cost, path.length]).toEqual([8, 9]);
});

test.each(['default', 'cs188'])('Berkeley CS188, project 1, under the %s preset', (preset) => {
  const { names, order } = run(
    graphOf('A>B 2, B>H 4, B>D 1, B>C 2, B>A 2, C>B 2, D>E 2.5, D>F 2, D>G 1.5', 'A H F'),
    { preset },
  );
  expect([names.join(''), order.join('')]).toEqual(['ABDF', 'ABDCG']);
});

describe('MIT 6.034, lab 2', () => {
  const edges =
    'S-A 10, S-B 4, A-C 9, A-D 15, B-C 8, B-X 20, B-Y 20, C-D 7, C-E 9, C-Y 20, D-E 7, D-H 6, E-F 8, E-G 5, F-G 10, F-H 6';
  const lab = graphOf(edges, 'S G', { S: 25, A: 20, B: 22, C: 14, D: 8, E: 3, F: 9, H: 2 });

  test.each([
    ['dfs', {}, 'SACDEFG'],
    ['bfs', {}, 'SACEG'],
    ['hill-climbing', {}, 'SADHFG'],
    ['beam', { beamWidth: 1 }, 'SADHFG'],
    ['greedy', {}, 'SADEG'],
    ['beam', { beamWidth: 3 }, 'SADEG'],
    ['beam', { beamWidth: 2 }, 'SBYCEG'],
    ['dijkstra', {}, 'SBCEG'],
    ['astar', {}, 'SBCEG'],
  ])('%s %j', (algorithm, rules, path) => {
    expect(run(lab, { algorithm, preset: 'mit', rules }).names.join('')).toBe(path);
  });
});

describe('AIMA, 4th edition', () => {
  test('BFS tests a node as it is generated', () => {
    expect(run(romania, { algorithm: 'bfs', preset: 'aima' }).order).toEqual([
      'Arad',
      'Zerind',
      'Sibiu',
      'Timisoara',
      'Oradea',
      'Fagaras',
    ]);
  });

  test('uniform cost from Sibiu finds Bucharest at 310, and then at 278', () => {
    const { trace, cost } = run(between(romania, 'Sibiu', 'Bucharest'), {
      algorithm: 'dijkstra',
      preset: 'aima',
    });
    const bucharest = [...trace.columns.g.subarray(0, trace.columns.entries)].filter(
      (_, entry) => cities[trace.placeOf(entry)] === 'Bucharest',
    );
    expect([bucharest, cost]).toEqual([[310, 278], 278]);
  });

  test('IDA* raises its bound through the f values of A*', () => {
    const { trace } = run(romania, { algorithm: 'idastar', preset: 'aima' });
    expect(trace.columns.bounds.map(({ value }) => value)).toEqual([366, 393, 413, 415, 417, 418]);
  });
});
