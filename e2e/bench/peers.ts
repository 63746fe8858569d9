import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';
import { edgeIds, nodeIds, type Graph } from '../../shared/maps/graph';
import { cellPoint, isPassable, type Grid } from '../../shared/maps/grid';
import { checkCost, type Contestant } from './timing';

/** PathFinding.js needs a fresh copy of its grid for each query; making it is not counted. */
export function pathfinding(grid: Grid, finder: 'AStarFinder' | 'JumpPointFinder'): Contestant {
  const original = new PF.Grid(grid.width, grid.height);
  grid.cells.forEach((_, cell) => original.setWalkableAt(...cellPoint(grid, cell), isPassable(grid, cell)));
  const peer = new PF[finder]({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return ({ start, goals, best }) => {
    const copy = original.clone();
    const began = performance.now();
    const path = peer.findPath(...cellPoint(grid, start), ...cellPoint(grid, goals[0]), copy);
    const ms = performance.now() - began;
    checkCost(finder, PF.Util.pathLength(path), best);
    return ms;
  };
}

/** Its A* and its NBA*. */
export function ngraph(graph: Graph): Contestant[] {
  const { nodes, edges } = graph;
  const theirs = createGraph();
  for (const node of nodeIds(graph)) theirs.addNode(node, { x: nodes.x[node], y: nodes.y[node] });
  for (const edge of edgeIds(graph)) theirs.addLink(edges.from[edge], edges.to[edge], edges.cost[edge]);
  const options = {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2),
  };
  return ['aStar', 'nba'].map((name) => {
    const peer = ngraphPath[name](theirs, options);
    return ({ start, goals, best }) => {
      const began = performance.now();
      const path = peer.find(start, goals[0]).map(({ id }) => id);
      const ms = performance.now() - began;
      const cost = path
        .slice(1)
        .reduce((sum, id, i) => sum + (theirs.getLink(id, path[i]) ?? theirs.getLink(path[i], id)).data, 0);
      checkCost(name, cost, best);
      return ms;
    };
  });
}
