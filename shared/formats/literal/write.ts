import { adjacency } from '../../maps/adjacency';
import { edgeCost } from '../../maps/distance';
import type { MapDocument, Query } from '../../maps/document';
import { CLOSED, edgeIds, nodeIds, type Graph, type HeuristicTable } from '../../maps/graph';
import { cellPoint, isPassable, type Grid } from '../../maps/grid';
import { placeName } from '../../maps/places';
import type { Writing } from '../format';
import { documentLosses, gridLosses, isPlain, losses } from '../losses';
import { writeRows } from '../symbol-rows';
import { goalsFromZeros } from './read-tables';

export function write(document: MapDocument): Writing {
  const { map, query } = document;
  const { text, notes } = map.kind === 'graph' ? writeGraph(map, query) : writeGrid(map, query);
  return { text, notes: [...notes, ...documentLosses(document)] };
}

function block([open, close]: string, lines: string[], indent = ''): string {
  return `${open}\n${lines.map((line) => `${indent}    ${line},\n`).join('')}${indent}${close}`;
}

function writeEnds({ start, goals }: Query, place: (id: number) => string): string {
  const startLine = start === null ? '' : `start = ${place(start)}\n`;
  if (goals.length === 0) return startLine;
  return (
    startLine +
    (goals.length === 1 ? `goal = ${place(goals[0])}\n` : `goals = [${goals.map(place).join(', ')}]\n`)
  );
}

function writeGrid(grid: Grid, query: Query): Writing {
  const rows = writeRows(
    grid,
    grid.palette.map(({ passable }) => (passable ? '0, ' : '1, ')),
  );
  const matrix = block(
    '[]',
    rows.map((row) => `[${row.slice(0, -2)}]`),
  );
  // The reader refuses an end in a wall, so writing one would make a file that cannot be opened.
  const start = query.start !== null && isPassable(grid, query.start) ? query.start : null;
  const goals = query.goals.filter((goal) => isPassable(grid, goal));
  const ends = writeEnds({ start, goals }, (cell) => `(${cellPoint(grid, cell).reverse().join(', ')})`);
  return {
    text: `# 0 is free, 1 is a wall; cells are (row, column)\ngrid = ${matrix}\n${ends}`,
    notes: [
      ...gridLosses(grid, '4', isPlain),
      ...losses({ 'lost.walledEnds': start !== query.start || goals.length < query.goals.length }),
    ],
  };
}

function writeGraph(graph: Graph, query: Query): Writing {
  // JSON's strings are Python's too.
  const name = (id: number): string => JSON.stringify(placeName(graph, id));
  const { first, edge, neighbour } = adjacency(graph, 'leaving');
  const nodes = nodeIds(graph);
  const neighbours = (node: number): number[] => [...neighbour.subarray(first[node], first[node + 1])];
  // A dict cannot hold two edges to one neighbour.
  const parallel = nodes.some((node) => new Set(neighbours(node)).size < first[node + 1] - first[node]);
  const lines = nodes.map((node) => {
    const arcs = neighbours(node).map((to, rank) => {
      const cost = edgeCost(graph, edge[first[node] + rank]);
      return parallel ? `(${name(to)}, ${cost})` : `${name(to)}: ${cost}`;
    });
    return `${name(node)}: ${parallel ? `[${arcs.join(', ')}]` : `{${arcs.join(', ')}}`}`;
  });

  const values = (table: HeuristicTable): Map<number, number> =>
    new Map(nodes.map((node) => [node, table.values.get(node) ?? 0]));
  const dict = (table: HeuristicTable, indent: string): string =>
    block(
      '{}',
      [...values(table)].map(([node, h]) => `${name(node)}: ${h === Infinity ? 'float("inf")' : h}`),
      indent,
    );
  const { tables, edges } = graph;
  const named = tables.map((table) => `${JSON.stringify(table.name)}: ${dict(table, '    ')}`);
  const heuristics =
    tables.length === 1 ? `heuristic = ${dict(tables[0], '')}\n` : `heuristics = ${block('{}', named)}\n`;

  const ids = edgeIds(graph);
  return {
    text: [`graph = ${block('{}', lines)}\n`, tables.length > 0 ? heuristics : '', writeEnds(query, name)]
      .filter(Boolean)
      .join('\n'),
    notes: losses({
      'lost.positions': true,
      'lost.closed': ids.some((id) => edges.flags[id] & CLOSED),
      'lost.traffic': ids.some((id) => edges.speed[id] !== 0 || edges.congestion[id] !== 1),
      'lost.tableGoals': tables.some((table) => table.goals.join() !== goalsFromZeros(values(table)).join()),
    }),
  };
}
