import { eachRun } from '../../../maps/cell-runs';
import { travelCost } from '../../../maps/distance';
import type { Edit } from '../../../maps/edits';
import { getEdge, type Graph } from '../../../maps/graph';
import { MOVES, type Grid, type Terrain } from '../../../maps/grid';
import type { Engine } from '../../engine';
import { travelCosts } from './exact-graph';

/** Told of each edit by its inverse, after it is made. False unless it added no move and made none cheaper. */
export type Validity = (inverse: Edit) => boolean;

/** Begins to follow the edits of the engine's map as it is now. */
export function validityFor(engine: Engine): Validity {
  const { map } = engine;
  if (map.kind === 'graph') {
    const [size, costs] = [map.nodes.name.length, travelCosts(map)];
    return (inverse) => map.nodes.name.length <= size && graphIsNoEasier(map, inverse, costs);
  }
  // With another quantum, the same terrain could round to a lower cost.
  const { quantum } = engine.gridMoves(map);
  return (inverse) => gridIsNoEasier(map, inverse) && engine.gridMoves(map).quantum === quantum;
}

function isNoEasier(now: Terrain | undefined, before: Terrain): boolean {
  return !now?.passable || (before.passable && now.cost >= before.cost);
}

function gridIsNoEasier(grid: Grid, inverse: Edit): boolean {
  const { cells, palette } = grid;
  if (inverse.type === 'grid') {
    const before = { ...grid, ...inverse.set };
    return (
      MOVES.indexOf(grid.moves) <= MOVES.indexOf(before.moves) &&
      grid.diagonal >= before.diagonal &&
      grid.radius >= before.radius &&
      before.palette.every((terrain, i) => isNoEasier(palette[i], terrain))
    );
  }
  if (inverse.type !== 'cells') return false;
  let holds = true;
  eachRun(inverse.runs, (first, length, terrain) => {
    for (let cell = first; cell < first + length && holds; cell++)
      holds = isNoEasier(palette[cells[cell]], palette[terrain]);
  });
  return holds;
}

/** `costs` holds what each edge cost before the edit, and is brought up to date. */
function graphIsNoEasier(graph: Graph, inverse: Edit, costs: Float64Array): boolean {
  const isNoCheaper = (edge: number): boolean => {
    const before = costs[edge];
    return (costs[edge] = travelCost(graph, edge)) >= before;
  };
  if (inverse.type === 'node' || inverse.type === 'graph')
    return costs.every((_, edge) => !graph.edges.flags[edge] || isNoCheaper(edge));
  if (inverse.type !== 'edge') return false;
  const [now, before] = [getEdge(graph, inverse.id), inverse.edge];
  if (!now || now.closed) return true;
  if (!before || before.closed || (now.twoWay && !before.twoWay)) return false;
  return now.from === before.from && now.to === before.to && isNoCheaper(inverse.id);
}
