import type { Query } from '../maps/document';
import { checkEnds } from '../maps/places';
import type { TraceRecorder } from '../trace/recorder';
import type { Algorithm } from './algorithms/algorithm';
import { ALGORITHMS } from './algorithms/catalogue';
import type { Engine } from './engine';
import type { Sliced, Status } from './frontier-search';
import { chooseHeuristic, safeHeuristic, type ChosenHeuristic } from './heuristics/choices';
import { GridDistance } from './heuristics/grid-distance';
import { refusesDetours, remembersPlaces } from './pruning';
import { rulesFor } from './rules';
import type { SearchSettings } from './settings';
import type { Task } from './workspace';

export { Engine } from './engine';
export { finish } from './frontier-search';

export interface Result {
  status: Status;
  /** The places from start to goal, and on a graph the edges between them. Empty without a path. */
  path: number[];
  edges: number[];
  cost: number | null;
  /** Null without a path, or if `check` was turned off and no guarantee holds. */
  optimal: boolean | null;
  /** The cheapest path's cost, where it is known that there is one. */
  bestCost: number | null;
  expanded: number;
  generated: number;
  setupMs: number;
  searchMs: number;
}

export interface SolveOptions {
  recorder?: TraceRecorder;
  /** Whether to find the best cost, after the timed search, where no guarantee gives it. On by default. */
  check?: boolean;
}

interface Prepared {
  algorithm: Algorithm;
  heuristic: ChosenHeuristic;
  task: Task;
}

/** A grid search rounds each move by 2^-25 of its cost at most, so it cannot tell closer costs apart. */
const SAME_COST = { grid: 1e-7, graph: 1e-10 };

/** Makes every choice and builds whatever the engine lacks. Throws a Problem if it cannot be searched. */
// eslint-disable-next-line require-yield
export function* prepare(engine: Engine, query: Query, settings: SearchSettings): Sliced<Prepared> {
  const { map } = engine;
  const { start, goals } = checkEnds(map, query);
  const algorithm = ALGORITHMS[settings.algorithm];
  const rules = rulesFor(map, settings);
  const order = algorithm.order(rules);
  const chosen = algorithm.informed ? chooseHeuristic(map, goals, settings.heuristic) : 'zero';
  const space = engine.space(rules.neighbours, false, refusesDetours(rules, order));
  if (remembersPlaces(rules)) engine.workspace.reachedPlaces(space.size);
  const heuristic = engine.heuristic(chosen, goals);
  return {
    algorithm,
    heuristic: chosen,
    task: { map, space, heuristic, order, rules, start, goals, listener: null },
  };
}

export function* solve(
  engine: Engine,
  query: Query,
  settings: SearchSettings,
  { recorder, check = true }: SolveOptions = {},
): Sliced<Result> {
  const [{ algorithm, heuristic, task }, setupMs] = yield* timed(prepare(engine, query, settings));
  const { map, space, rules, order } = task;
  if (recorder) {
    const formula = task.heuristic instanceof GridDistance ? task.heuristic.formula : null;
    task.listener = recorder.begin({
      algorithm: settings.algorithm,
      heuristic,
      formula,
      rules,
      order,
      goals: task.goals,
      places: space.size,
    });
  }
  const [{ status, route, expanded, generated }, searchMs] = yield* timed(
    algorithm.search(task, engine.workspace),
  );

  const report = route && space.report(route);
  const cost = report && withoutLastBits(report.cost);
  const { consistent } = task.heuristic;
  const guaranteed =
    cost !== null && algorithm.guarantee(rules, { admissible: consistent, consistent }) === 'cheapest';
  let bestCost = guaranteed ? cost : null;
  if (!guaranteed && check && status !== 'no-path') {
    const exact: SearchSettings = { algorithm: 'astar', heuristic: safeHeuristic(map), rules: {} };
    bestCost = (yield* solve(engine, query, exact, { check: false })).cost;
  }
  const optimal = cost === null || bestCost === null ? null : cost <= bestCost * (1 + SAME_COST[map.kind]);
  const path = report?.places ?? [];
  const edges = report && map.kind === 'graph' ? report.edges : [];
  return { status, path, edges, cost, optimal, bestCost, expanded, generated, setupMs, searchMs };
}

/** So that 0.1 + 0.2 is reported as 0.3. */
function withoutLastBits(cost: number): number {
  return Number.isInteger(cost) ? cost : Number(cost.toPrecision(14));
}

/** Counts only the time spent in the work itself, not the pauses between its slices. */
function* timed<T>(work: Sliced<T>): Sliced<[T, number]> {
  for (let ms = 0; ; yield) {
    const began = performance.now();
    const slice = work.next();
    ms += performance.now() - began;
    if (slice.done) return [slice.value, ms];
  }
}
