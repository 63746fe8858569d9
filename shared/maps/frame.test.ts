import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Frame } from './document';
import { cellAtWorld, toWorld } from './frame';
import { cellAt, emptyGrid } from './grid';

const grid = emptyGrid(4, 2);
const frame: Frame = { origin: [10, 20], rotation: 0, cellSize: 2, unit: 'm', yAxis: 'up' };

test.each<[Partial<Frame>, number, number]>([
  [{}, 17, 23],
  [{ rotation: Math.PI / 2 }, 7, 27],
  [{ yAxis: 'down' }, 17, 21],
  [{ yAxis: 'down', rotation: Math.PI / 2 }, 11, 13],
])('with %j the top right cell is centred on %d, %d', (change, x, y) =>
  expect(toWorld(grid, { ...frame, ...change }, 3)).toEqual([expect.closeTo(x), expect.closeTo(y)]),
);

test('the origin is in the bottom left cell, and the far edges are off the map', () => {
  expect(cellAtWorld(grid, frame, 10, 20)).toBe(cellAt(grid, 0, 1));
  for (const [x, y] of [
    [9.99, 20],
    [10, 19.99],
    [18, 20],
    [10, 24],
    [NaN, 20],
  ])
    expect(cellAtWorld(grid, frame, x, y)).toBe(-1);
});

test('rounding does not move a point on a border into the cell before it', () =>
  expect(cellAtWorld(grid, { ...frame, origin: [0, 0], cellSize: 0.05 }, 0.15, 0.05)).toBe(3));

test('every centre lies in its own cell', () => {
  const number = fc.integer({ min: -9999, max: 9999 }).map((n) => n / 100);
  const frames = fc.record({
    origin: fc.tuple(number, number),
    rotation: number,
    cellSize: fc.constantFrom(0.05, 1, 32),
    unit: fc.constant('m'),
    yAxis: fc.constantFrom('up', 'down'),
  });
  const property = fc.property(frames, fc.nat(7), (any, cell) => {
    expect(cellAtWorld(grid, any, ...toWorld(grid, any, cell))).toBe(cell);
  });
  fc.assert(property, { seed: 1 });
});
