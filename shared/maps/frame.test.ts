import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphOf } from '../testing/run';
import type { Frame } from './document';
import { cellAtWorld, croppedFrame, findEnd, toWorld } from './frame';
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

test('cropping leaves every cell where it was in the world', () => {
  const [grid, box] = [emptyGrid(7, 5), { x: 2, y: 1, width: 3, height: 2 }];
  for (const yAxis of ['up', 'down']) {
    const frame = { origin: [3, -2], rotation: 0.4, cellSize: 0.5, unit: 'm', yAxis };
    expect(toWorld(emptyGrid(3, 2), croppedFrame(grid, frame, box), 4)).toEqual(
      toWorld(grid, frame, 2 * 7 + 3).map((value) => expect.closeTo(value)),
    );
  }
});

test('an end is a point if it has a unit or a decimal point, and on the globe the nearest node', () => {
  const document = {
    map: emptyGrid(4, 4),
    frame: { origin: [0, 0], rotation: 0, cellSize: 0.5, unit: 'm', yAxis: 'up' },
  };
  expect(['1,1', '1,1 m', '1m, 1m', '(1.0, 1)'].map((text) => findEnd(document, text))).toEqual([5, 6, 6, 6]);
  expect(() => findEnd(document, '9.5, 0')).toThrow('place.offWorld');
  const { map } = graphOf('A-B 1', 'A B');
  Object.assign(map, { positions: 'geographic' }).nodes.y[1] = 43;
  expect(findEnd({ map, frame: null }, '42.5, 0.1')).toBe(1);
});
