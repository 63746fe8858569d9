import { adjacency } from '../../maps/adjacency';
import { edgeCost } from '../../maps/distance';
import type { MapDocument } from '../../maps/document';
import { CLOSED, edgeIds, nodeIds, TWO_WAY, type Graph, type HeuristicTable } from '../../maps/graph';
import { countTerrain, type Grid } from '../../maps/grid';
import type { Writing } from '../format';
import { goalsFromZeros } from '../literal/read-tables';
import { documentLosses, gridLosses, isPlain, losses } from '../losses';
import { AXES, H_PREFIX } from './headings';
import { writeCsv, type CsvCell } from './write-csv';

const HEADINGS = { drawingX: 'drawing x', drawingY: 'drawing y' } as Partial<Record<string, string>>;

export function write(document: MapDocument): Writing {
  const { map, query } = document;
  const { text, notes } = map.kind === 'graph' ? writeGraph(map) : writeGrid(map);
  const ends = losses({ 'lost.ends': query.start !== null || query.goals.length > 0 });
  return { text, notes: [...notes, ...ends, ...documentLosses(document)] };
}

function writeGrid(grid: Grid): Writing {
  const counts = countTerrain(grid);
  const used = grid.palette.filter((_, index) => counts[index] > 0);
  const open = used.filter(({ passable }) => passable);
  const binary = open.length > 0 && open.every(({ cost }) => cost === 1);
  const symbols = grid.palette.map(({ passable, cost }) =>
    binary ? Number(!passable) : passable ? cost : 'inf',
  );
  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from(grid.cells.subarray(y * grid.width, (y + 1) * grid.width), (cell) => symbols[cell]).join(),
  );
  // Without its title, a narrow or square grid could be an edge list or a matrix.
  const title = binary ? '# Grid: 0 is free and 1 is a wall' : '# Grid of costs: inf is a wall';
  return {
    text: [title, ...rows, ''].join('\r\n'),
    notes: [...losses({ 'lost.terrainNames': !used.every(isPlain) }), ...gridLosses(grid, '4', () => true)],
  };
}

function writeGraph(graph: Graph): Writing {
  const { nodes, edges, tables } = graph;
  const [places, all] = [nodeIds(graph), edgeIds(graph)];
  const open = all.filter((id) => !(edges.flags[id] & CLOSED));
  const edgeRows = open.map((id): CsvCell[] => [
    nodes.name[edges.from[id]],
    nodes.name[edges.to[id]],
    edgeCost(graph, id),
    edges.flags[id] & TWO_WAY ? 'two-way' : 'one-way',
  ]);

  // Other programs expect one table to a file, so the nodes are listed only where an answer depends on them.
  const linked = new Set(open.flatMap((id) => [edges.from[id], edges.to[id]]));
  const listsNodes = graph.positions !== 'schematic' || tables.length > 0 || linked.size < places.length;
  const axes = AXES.find(([, , positions]) => positions === graph.positions)!.slice(0, 2);
  const h = (table: HeuristicTable, id: number): number => table.values.get(id) ?? 0;
  const nodeRows = (): CsvCell[][] => [
    [],
    ['name', ...axes.map((role) => HEADINGS[role] ?? role), ...tables.map(({ name }) => H_PREFIX + name)],
    ...places.map((id) => [nodes.name[id], nodes.x[id], nodes.y[id], ...tables.map((table) => h(table, id))]),
  ];
  const keepsGoals = (table: HeuristicTable): boolean =>
    table.goals.join() === goalsFromZeros(new Map(places.map((id) => [id, h(table, id)]))).join();
  return {
    text: writeCsv([['from', 'to', 'cost', 'direction'], ...edgeRows, ...(listsNodes ? nodeRows() : [])]),
    notes: losses({
      'lost.positions': !listsNodes,
      'lost.closed': open.length < all.length,
      'lost.traffic': all.some((id) => edges.speed[id] !== 0 || edges.congestion[id] !== 1),
      'lost.neighbourOrder': !listsInEdgeOrder(graph),
      'lost.tableGoals': !tables.every(keepsGoals),
    }),
  };
}

function listsInEdgeOrder(graph: Graph): boolean {
  const { first, edge } = adjacency(graph, 'leaving');
  return nodeIds(graph).every((node) =>
    edge.subarray(first[node], first[node + 1]).every((id, at, ids) => at === 0 || ids[at - 1] < id),
  );
}
