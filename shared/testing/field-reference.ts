// What a flow field should hold, sharing no code with the engine or the shader.
import { movesFrom } from './reference';

/** The same grid for a point, with a wall wherever the agent would touch one. */
export function forAPoint(grid) {
  const { width, cells, radius } = grid;
  if (!radius) return grid;
  const gap = (a, b) => Math.max(0, Math.abs(a - b) - 0.5);
  const walls = [...cells.keys()].filter((cell) => !grid.palette[cells[cell]].passable);
  const touches = (cell) =>
    walls.some(
      (wall) =>
        Math.hypot(gap(cell % width, wall % width), gap(Math.floor(cell / width), Math.floor(wall / width))) <
        radius - 1e-6,
    );
  return { ...grid, radius: 0, cells: cells.map((terrain, cell) => (touches(cell) ? 1 : terrain)) };
}

/** Dijkstra against the moves: by place, the least cost to any of the goals. */
export function costsTo(map, goals) {
  const size = map.kind === 'grid' ? map.cells.length : map.nodes.name.length;
  const entering = Array.from({ length: size }, () => []);
  for (let from = 0; from < size; from++)
    for (const { to, cost } of movesFrom(map, from)) entering[to].push([cost, from]);
  const costs = new Array(size).fill(Infinity);
  const waiting = goals.map((goal) => [0, goal]);
  while (waiting.length) {
    const [cost, place] = waiting.sort((a, b) => b[0] - a[0]).pop();
    if (costs[place] < Infinity) continue;
    costs[place] = cost;
    for (const [step, from] of entering[place])
      if (costs[from] === Infinity) waiting.push([cost + step, from]);
  }
  return costs;
}

/** The places whose costs are not within this share of the right ones. */
export function wrongPlaces(costs, right, tolerance) {
  return [...right.keys()].filter((place) =>
    right[place] === Infinity
      ? costs[place] !== Infinity
      : !(Math.abs(costs[place] - right[place]) <= tolerance * right[place]),
  );
}
