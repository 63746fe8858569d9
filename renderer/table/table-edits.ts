import { Problem } from '#shared/locales/problem';
import type { Edit } from '#shared/maps/edits';
import type { Graph, HeuristicTable } from '#shared/maps/graph';
import { unusedName } from '#shared/maps/names';
import { edgeChange } from '../editor/graph-edits';
import { parseCost } from '../editor/typed-number';

function withTables(tables: HeuristicTable[]): Edit[] {
  return [{ type: 'graph', set: { tables } }];
}

export function addingTable(graph: Graph, goals: number[]): Edit[] {
  if (goals.length === 0) throw new Problem('place.noGoal');
  const name = unusedName(
    graph.nodes.name[goals[0]]!,
    graph.tables.map((table) => table.name),
  );
  return withTables([...graph.tables, { name, goals, values: new Map() }]);
}

export function removingTable(graph: Graph, index: number): Edit[] {
  return withTables(graph.tables.toSpliced(index, 1));
}

export function changingTable(graph: Graph, index: number, change: Partial<HeuristicTable>): Edit[] {
  const { name } = change;
  if (name === '' || graph.tables.some((other, i) => i !== index && other.name === name))
    throw new Problem('edit.tableName');
  return withTables(graph.tables.with(index, { ...graph.tables[index], ...change }));
}

/** Empty text takes the value out, which counts as 0. */
export function settingValue(graph: Graph, index: number, node: number, text: string): Edit[] {
  const values = new Map(graph.tables[index].values);
  if (text.trim() === '') values.delete(node);
  else values.set(node, /^\s*(∞|inf(inity)?)\s*$/i.test(text) ? Infinity : parseCost(text));
  return changingTable(graph, index, { values });
}

/** Gives a node's edges this order. */
export function ordering(graph: Graph, node: number, edges: number[]): Edit[] {
  return edges.map((edge, rank) =>
    edgeChange(graph, edge, graph.edges.from[edge] === node ? { fromRank: rank } : { toRank: rank }),
  );
}
