import type { Graph, HeuristicTable } from './graph';

export function servesGoals(table: HeuristicTable, goals: number[]): boolean {
  if (table.goals.length === 0) return goals.every((goal) => table.values.get(goal) === 0);
  return table.goals.length === goals.length && goals.every((goal) => table.goals.includes(goal));
}

export function tablesFor(graph: Graph, goals: number[]): HeuristicTable[] {
  return graph.tables.filter((table) => servesGoals(table, goals));
}
