import { BASIC_FOUR } from '../../analysis/comparison';
import { flood } from '../../search/flood';
import { Engine, finish, solve } from '../../search/solve';
import { TraceRecorder } from '../../trace/recorder';
import { Trace } from '../../trace/trace';
import { newDocument, type MapDocument } from '../document';
import { addEdge, addNode, emptyGraph, type Graph } from '../graph';
import { seeded, type Random } from './random';

/** Columns from left to right. An edge joins neighbours in a column or in two columns, and none cross. */
const COLUMNS = ['S', 'ABC', 'DEF', 'HIJ', 'G'];

/** A small graph with a consistent heuristic, on which BFS, DFS, greedy search and A* each find another path. */
export function exercise(seed: number, title: string): MapDocument<Graph> {
  const random = seeded(seed);
  for (;;) {
    const document = candidate(random, title);
    if (isInstructive(document)) return document;
  }
}

function candidate(random: Random, title: string): MapDocument<Graph> {
  const graph = emptyGraph();
  const columns = COLUMNS.map((names, column) =>
    [...names].map((name, row) =>
      addNode(graph, {
        name,
        x: 150 * column + random.below(31),
        y: 125 * (row - (names.length - 1) / 2) + random.below(31),
      }),
    ),
  );
  const join = (a: number, b: number, chance: number): void => {
    if (random.next() < chance) addEdge(graph, a, b, { cost: 1 + random.below(9), fromRank: b, toRank: a });
  };
  columns.forEach((column, i) => {
    const next = columns[i + 1] ?? [];
    column.forEach((node, row) => {
      if (row > 0) join(column[row - 1], node, 0.5);
      if (column.length !== next.length) return next.forEach((other) => join(node, other, 0.75));
      join(node, next[row], 0.6);
      if (row > 0)
        join(
          ...((random.below(2) ? [node, next[row - 1]] : [column[row - 1], next[row]]) as [number, number]),
          0.45,
        );
    });
  });
  const goal = graph.nodes.name.length - 1;
  // True costs on the same graph with cheaper edges cannot fall by more than an edge costs.
  const cost = graph.edges.cost.map((dear) => 1 + random.below(dear || 1));
  const h = finish(flood(new Engine({ ...graph, edges: { ...graph.edges, cost } }), [goal], true));
  graph.tables = [
    { name: 'h', goals: [goal], values: new Map(graph.nodes.name.map((_, node) => [node, h(node)])) },
  ];
  return newDocument(title, graph, { start: 0, goals: [goal] });
}

function isInstructive({ map, query, search }: MapDocument<Graph>): boolean {
  if ([...map.tables[0].values.values()].includes(Infinity)) return false;
  const engine = new Engine(map);
  const [paths, orders] = [new Set<string>(), new Set<string>()];
  return BASIC_FOUR.every((algorithm, i) => {
    const recorder = new TraceRecorder();
    const { path, optimal, expanded } = finish(solve(engine, query, { ...search, algorithm }, { recorder }));
    paths.add(path.join());
    orders.add(Trace.of(recorder).expandedInOrder().join());
    return paths.size > i && orders.size > i && optimal === (algorithm === 'astar') && expanded >= 4;
  });
}
