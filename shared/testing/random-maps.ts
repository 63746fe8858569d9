import fc from 'fast-check';
import { newDocument } from '../maps/document';
import { addEdge, addNode, emptyGraph } from '../maps/graph';
import { DIAGONALS, DIRECTIONS, emptyGrid, MOVES } from '../maps/grid';

const cost = fc.oneof(
  fc.integer({ min: 0, max: 6 }),
  fc.integer({ min: 1, max: 30 }).map((n) => n / 10),
);

/** One-way, zero-cost, closed and parallel edges, loops, and goals that cannot be reached. */
export const graphs = (most = 9) =>
  fc.integer({ min: 1, max: most }).chain((size) => {
    const node = fc.nat(size - 1);
    return fc
      .record({
        positions: fc.constantFrom('schematic', 'planar', 'geographic'),
        names: fc.uniqueArray(fc.stringMatching(/^[a-eA-C]{1,2}$/), { minLength: size, maxLength: size }),
        points: fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: size, maxLength: size }),
        edges: fc.array(fc.tuple(node, node, fc.option(cost), fc.boolean(), fc.nat(11)), {
          maxLength: 2 * size + 2,
          size: 'max',
        }),
        start: node,
        goals: fc.uniqueArray(node, { minLength: 1, maxLength: 2 }),
      })
      .map(({ positions, names, points, edges, start, goals }) => {
        const graph = emptyGraph(positions);
        names.forEach((name, i) => addNode(graph, { name, x: points[i][0], y: points[i][1] }));
        for (const [from, to, typed, twoWay, dice] of edges) {
          addEdge(graph, from, to, {
            cost: typed,
            twoWay,
            closed: dice === 5,
          });
        }
        return newDocument('graph', graph, { start, goals });
      });
  });

/** Any shape, move rule and diagonal; half of them with terrain, some of it cheaper than 1. */
export const grids = (most = 7, alwaysEven = false) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: most }),
      fc.integer({ min: 1, max: most }),
      alwaysEven ? fc.constant(true) : fc.boolean(),
    )
    .chain(([width, height, even]) => {
      const size = width * height;
      const cell = fc.nat(size - 1);
      return fc
        .record({
          moves: fc.constantFrom(...MOVES),
          diagonal: fc.constantFrom(...DIAGONALS),
          directions: fc.shuffledSubarray([...DIRECTIONS], { minLength: 8 }),
          floor: fc.constantFrom(1, 1, 0.3),
          dear: fc.constantFrom(3, 40),
          cells: fc.array(fc.constantFrom(0, 0, 1, even ? 0 : 2, even ? 0 : 3), {
            minLength: size,
            maxLength: size,
          }),
          start: cell,
          goals: fc.uniqueArray(cell, { minLength: 1, maxLength: 2 }),
        })
        .map(({ moves, diagonal, directions, floor, dear, cells, start, goals }) => {
          const grid = Object.assign(emptyGrid(width, height, moves), { diagonal, directions });
          grid.palette[0].cost = floor;
          grid.palette.push(
            ...[0.25, dear].map((cost) => ({ name: `${cost}`, colour: '#808080', cost, passable: true })),
          );
          grid.cells.set(cells);
          for (const end of [start, ...goals]) if (grid.cells[end] === 1) grid.cells[end] = 0;
          return newDocument('grid', grid, { start, goals });
        });
    });

export const documents = fc.oneof(graphs(), grids());
