import fc from 'fast-check';
import { defaultEdge, edgeIds, getEdge, getNode, nodeIds } from '../maps/graph';
import { DIAGONALS, MOVES, WALL } from '../maps/grid';
import { placeCount } from '../maps/places';
import { graphs, grids } from './random-maps';

const pick = (random, items) => items[random.below(items.length)];
const paint = (cell, terrain, length = 1) => ({ type: 'cells', runs: Int32Array.of(cell, length, terrain) });

/** Maps that the incremental searches serve. No two nodes share a position, so no edge can come to cost 0. */
export const changeableDocuments = fc.oneof(grids(9), graphs(12)).map((document) => {
  const { map } = document;
  if (map.kind === 'grid') return document;
  map.nodes.name.forEach((_, node) => (map.nodes.x[node] += node / 64));
  map.edges.cost = map.edges.cost.map((cost) => (cost === 0 ? 0.1 : cost));
  return document;
});

function gridChange({ map, query }, random, near) {
  const { width, cells, palette } = map;
  const dice = random.below(100);
  const terrain = pick(random, [0, 0, 0, WALL, WALL, random.below(palette.length)]);
  const cell = random.below(cells.length);
  if (dice < 45) return [paint(cell, terrain)];
  if (dice < 65) return [paint(pick(random, near), terrain)];
  if (dice < 80) return [paint(cell, pick(random, [0, terrain]), width - (cell % width))];
  if (dice < 88) {
    // Cuts a goal off, or joins it again.
    const [goal] = query.goals;
    const apart = (other) =>
      Math.max(
        Math.abs((other % width) - (goal % width)),
        Math.abs(Math.floor(other / width) - Math.floor(goal / width)),
      );
    return [...cells.keys()].filter((other) => apart(other) === 1).map((other) => paint(other, terrain));
  }
  const set = (set) => [{ type: 'grid', set }];
  if (dice < 90) return set({ moves: pick(random, MOVES), diagonal: pick(random, DIAGONALS) });
  if (dice < 93) return set({ radius: pick(random, [0, 0, 0.6, 1, 1.6]) });
  const cost = pick(random, [0.1, 0.7, 1, 5]);
  if (dice < 95) return set({ palette: palette.with(0, { ...palette[0], cost }) });
  if (dice < 97) return set({ palette: [...palette, { name: 'new', colour: null, cost, passable: true }] });
  if (dice < 98) return [{ type: 'document', set: { map: { ...map, cells: cells.toReversed() } } }];
  if (palette.length === 2) return [];
  const last = [...cells.keys()].filter((other) => cells[other] === palette.length - 1);
  return [...last.map((other) => paint(other, 0)), ...set({ palette: palette.slice(0, -1) })];
}

function graphChange({ map, query }, random) {
  const dice = random.below(100);
  const [nodes, edges] = [nodeIds(map), edgeIds(map)];
  const change = (id, values) => ({ type: 'edge', id, edge: values && { ...getEdge(map, id), ...values } });
  const touching = (node) => edges.filter((id) => map.edges.from[id] === node || map.edges.to[id] === node);
  const [edge, node] = [pick(random, edges), pick(random, nodes)];
  const cost = pick(random, [null, 0.1, 0.2, 0.3, 0.7, 1, 2, 5, 1e-20, 1e6]);
  if (dice < 18 || edges.length === 0) {
    const id = map.edges.length;
    const added = { ...defaultEdge(id, node, pick(random, nodes)), cost, twoWay: random.below(2) === 0 };
    return [{ type: 'edge', id, edge: added }];
  }
  if (dice < 45) return [change(edge, { cost })];
  if (dice < 60) return [change(edge, { closed: random.below(2) === 0 })];
  if (dice < 70)
    return [change(edge, { speed: pick(random, [0, 30, 110]), congestion: pick(random, [1, 3]) })];
  if (dice < 75) return [change(edge, { twoWay: random.below(2) === 0 })];
  if (dice < 82) return [change(edge, null)];
  if (dice < 90) return touching(query.goals[0]).map((id) => change(id, { closed: dice < 85 }));
  if (dice < 93) return [{ type: 'graph', set: { objective: pick(random, ['shortest', 'fastest']) } }];
  const at = { x: 9 * random.next(), y: 9 * random.next() };
  if (dice < 95) return [{ type: 'node', id: node, node: { ...getNode(map, node), ...at } }];
  const id = placeCount(map);
  if (dice < 98) return [{ type: 'node', id, node: { name: `n${random.next()}`, ...at } }];
  if (node === query.start || query.goals.includes(node)) return [];
  return [...touching(node).map((id) => change(id, null)), { type: 'node', id: node, node: null }];
}

/** The edits of one thing that a user might do, often to one of the places `near`. */
export function randomChange(document, random, near) {
  const { map, query } = document;
  const place = () => pick(random, map.kind === 'graph' ? nodeIds(map) : [...map.cells.keys()]);
  const ask = (ends) => [{ type: 'document', set: { query: { ...query, ...ends } } }];
  const dice = random.below(100);
  if (dice < 8) return ask({ start: place() });
  if (dice < 11) return ask({ goals: [...new Set([place(), place()].slice(random.below(2)))] });
  return (map.kind === 'grid' ? gridChange : graphChange)(document, random, near);
}

/** The map with its radius worked into its walls, for the reference searches. */
export function plainMap(map) {
  if (map.kind === 'graph') return map;
  const { width, radius, cells, palette } = map;
  const walls = [...cells.keys()].filter((cell) => !palette[cells[cell]].passable);
  const gap = (a, b) => Math.max(0, Math.abs(a - b) - 0.5);
  const blocks = (wall, cell) =>
    Math.hypot(gap(wall % width, cell % width), gap(Math.floor(wall / width), Math.floor(cell / width))) <
    radius;
  if (radius === 0) return map;
  return {
    ...map,
    cells: cells.map((terrain, cell) => (walls.some((wall) => blocks(wall, cell)) ? WALL : terrain)),
  };
}

/** For the reference searches: what a move costs under the map's objective. */
export const priceOn =
  (map) =>
  ({ cost, edge }) => {
    if (map.objective !== 'fastest') return cost;
    const { speed, congestion } = map.edges;
    return (cost * congestion[edge] * (map.positions === 'geographic' ? 3.6 : 1)) / (speed[edge] || 50);
  };
