// Searches written the plainest way, sharing no code with the engine.

const STEPS = {
  N: [0, -1],
  E: [1, 0],
  S: [0, 1],
  W: [-1, 0],
  NE: [1, -1],
  SE: [1, 1],
  SW: [-1, 1],
  NW: [-1, -1],
};

function length({ positions, nodes: { x, y } }, a, b) {
  if (positions === 'schematic') return 1;
  if (positions === 'planar') return Math.hypot(x[a] - x[b], y[a] - y[b]);
  const onSphere = (node) => {
    const [lon, lat] = [x[node], y[node]].map((degrees) => (degrees * Math.PI) / 180);
    return [Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat)];
  };
  const chord = Math.hypot(...onSphere(a).map((value, i) => value - onSphere(b)[i]));
  return 2 * 6371008.8 * Math.asin(chord / 2);
}

/** The moves out of a place, as `{ to, cost, edge }`, in the order listed. */
export function movesFrom(map, place) {
  if (map.kind === 'graph') {
    const { edges } = map;
    const moves = [];
    for (let edge = 0; edge < edges.length; edge++) {
      const [from, to, flags] = [edges.from[edge], edges.to[edge], edges.flags[edge]];
      if (!flags || flags & 4) continue;
      const cost = Number.isNaN(edges.cost[edge]) ? length(map, from, to) : edges.cost[edge];
      if (from === place) moves.push({ to, cost, edge, rank: edges.fromRank[edge] });
      else if (to === place && flags & 2) moves.push({ to: from, cost, edge, rank: edges.toRank[edge] });
    }
    return moves.sort((a, b) => a.rank - b.rank);
  }
  const terrain = (x, y) =>
    x < 0 || y < 0 || x >= map.width || y >= map.height ? null : map.palette[map.cells[y * map.width + x]];
  const free = (x, y) => terrain(x, y)?.passable === true;
  const [x, y] = [place % map.width, Math.floor(place / map.width)];
  return map.directions.flatMap((name) => {
    const [dx, dy] = STEPS[name];
    if (!free(x, y) || !free(x + dx, y + dy)) return [];
    const sides = [free(x + dx, y), free(x, y + dy)];
    const allowed = { 4: false, 8: sides[0] && sides[1], '8-cut': sides[0] || sides[1] }[map.moves];
    if (dx && dy && !allowed) return [];
    return [
      { to: place + dy * map.width + dx, cost: terrain(x + dx, y + dy).cost * (dx && dy ? map.diagonal : 1) },
    ];
  });
}

/** The least sum of `price(move)` from the start to each place that can be reached. */
export function dijkstra(map, start, price = (move) => move.cost) {
  const done = new Map();
  const waiting = [[0, start]];
  while (waiting.length) {
    const [cost, place] = waiting.sort((a, b) => b[0] - a[0]).pop();
    if (done.has(place)) continue;
    done.set(place, cost);
    for (const move of movesFrom(map, place)) waiting.push([cost + price(move), move.to]);
  }
  return done;
}

export function leastCost(map, { start, goals }, price) {
  const costs = dijkstra(map, start, price);
  return Math.min(...goals.map((goal) => costs.get(goal) ?? Infinity));
}

/** The cost of a result's path; NaN unless each of its moves is legal. */
export function walk(map, { path, edges }) {
  return path.slice(1).reduce((sum, to, i) => {
    const move = movesFrom(map, path[i]).find((move) => move.to === to && move.edge === edges[i]);
    return sum + (move?.cost ?? NaN);
  }, 0);
}

export function recursiveDfs(map, { start, goals }) {
  const expanded = [];
  const visit = (place, path) => {
    if (goals.includes(place)) return path;
    expanded.push(place);
    for (const { to } of movesFrom(map, place)) {
      const found = expanded.includes(to) ? null : visit(to, [...path, to]);
      if (found) return found;
    }
    return null;
  };
  return { path: visit(start, [start]) ?? [], expanded };
}

/** The length of an any-angle path; NaN if a stretch crosses a wall or squeezes past a corner that it may not. */
export function fly(map, { path }) {
  const centre = (cell) => [2 * (cell % map.width) + 1, 2 * Math.floor(cell / map.width) + 1];
  return path.slice(1).reduce((sum, to, i) => {
    const [[ax, ay], [bx, by]] = [centre(path[i]), centre(to)];
    const touched = new Map();
    for (let cell = 0; cell < map.cells.length; cell++) {
      const [x, y] = centre(cell);
      const outside =
        x < Math.min(ax, bx) || x > Math.max(ax, bx) || y < Math.min(ay, by) || y > Math.max(ay, by);
      if (outside || map.palette[map.cells[cell]].passable) continue;
      const corners = [
        [x - 1, y - 1],
        [x + 1, y - 1],
        [x - 1, y + 1],
        [x + 1, y + 1],
      ];
      const sides = corners.map(([cx, cy]) => Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)));
      if (sides.includes(1) && sides.includes(-1)) return NaN;
      const corner = corners[sides.indexOf(0)]?.join();
      if (corner) touched.set(corner, (touched.get(corner) ?? 0) + 1);
    }
    if ([...touched.values()].some((walls) => walls > (map.moves === '8-cut' ? 1 : 0))) return NaN;
    return sum + (Math.hypot(bx - ax, by - ay) / 2) * map.palette[map.cells[to]].cost;
  }, 0);
}
