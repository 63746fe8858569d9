// Each example's line in the gallery must be true of it.
import { expect, test } from 'vitest';
import { run } from '../../testing/run';
import { example } from './catalogue';

test.each([
  ['fewest-edges', 17, 10],
  ['overestimate', 11, 7],
  ['reopening', 8, 8],
  ['first-meeting', 10, 10],
])('%s costs %d, where the best is %d', (id, cost, bestCost) => {
  expect(run(example(id))).toMatchObject({ cost, bestCost });
});

test('greedy enters the pocket and keeps the detour', () => {
  const { order, optimal } = run(example('greedy-trap'));
  expect([order.includes('12,5'), optimal]).toEqual([true, false]);
});

test('C is expanded twice, and without reopening the answer is wrong', () => {
  expect(run(example('reopening')).order.join('')).toBe('SBCAC');
  expect(run(example('reopening'), { rules: { pruning: 'closed' } }).cost).toBe(10);
});

test('the first meeting costs 12', () => {
  expect(run(example('first-meeting')).trace.columns.bounds.map(({ value }) => value)).toEqual([12, 10]);
});

test('the grids make their points', () => {
  const against = (id, algorithm) => [run(example(id)), run(example(id), { algorithm })];
  const [round, through] = against('marsh', 'bfs');
  expect([round.cost < through.cost, round.names.includes('10,5')]).toEqual([true, false]);
  const [deep, broad] = against('maze', 'bfs');
  expect(deep.cost).toBeGreaterThan(1.5 * broad.cost);
  const [jumping, walking] = against('rooms', 'astar');
  expect([jumping.cost, jumping.expanded * 4 < walking.expanded]).toEqual([walking.cost, true]);
  const [straight, zigzag] = against('any-angle', 'astar');
  expect(straight.cost).toBeLessThan(zigzag.cost);
});
