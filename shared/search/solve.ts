import { Problem } from '../locales/problem';
import type { Query } from '../maps/document';
import { checkEnds } from '../maps/places';
import type { TraceRecorder } from '../trace/recorder';
import type { Algorithm, Guarantee } from './algorithms/algorithm';
import { ALGORITHMS } from './algorithms/catalogue';
import type { Engine } from './engine';
import type { Sliced, Status } from './frontier-search';
import {
  backwardHeuristic,
  chooseHeuristic,
  safeHeuristic,
  type ChosenHeuristic,
} from './heuristics/choices';
import { GridDistance } from './heuristics/grid-distance';
import { refusesDetours, remembersPlaces } from './pruning';
import { rulesFor } from './rules';
import { defaultSettings, type NumberName, type SearchSettings } from './settings';
import type { Route } from './spaces/space';
import type { Task } from './workspace';

export { Engine } from './engine';
export { finish } from './frontier-search';

export interface Result {
  status: Status;
  /** The number to raise if the search stopped short because of it. */
  raise: NumberName | null;
  /** The places from start to goal, and on a graph the edges between them. Empty without a path. */
  path: number[];
  edges: number[];
  cost: number | null;
  /** Null without a path, for an any-angle one, or if `check` was turned off and no guarantee holds. */
  optimal: boolean | null;
  /** The cheapest path's cost, where it is known that there is one. */
  bestCost: number | null;
  /** That path, where it had to be searched for. */
  best: Route | null;
  /** What is known to hold of this run, whatever the map. */
  guarantee: Guarantee;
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
export const SAME_COST = { grid: 1e-7, graph: 1e-10 };

/** Makes every choice and builds whatever the engine lacks. Throws a Problem if it cannot be searched. */
export function* prepare(engine: Engine, query: Query, settings: SearchSettings): Sliced<Prepared> {
  const { map } = engine;
  const { start, goals } = checkEnds(map, query);
  const algorithm = ALGORITHMS[settings.algorithm];
  const reason = algorithm.unavailable?.(engine.facts());
  if (reason) throw new Problem(reason);

  const rules = rulesFor(map.kind, settings);
  const order = algorithm.order(rules);
  const backwards = algorithm.fromGoals ?? false;
  const wanted =
    algorithm.heuristic === 'chosen' ? chooseHeuristic(map, goals, settings.heuristic) : algorithm.heuristic;
  const towardsStart = backwardHeuristic(map, wanted);
  const chosen = backwards ? towardsStart : wanted;
  const [starts, targets] = backwards ? [goals, [start]] : [[start], goals];
  const space = engine.space(rules.neighbours, backwards, refusesDetours(rules, order));
  const anyAngle = algorithm.leaps === 'anchor';
  const heuristic = yield* engine.heuristic(chosen, targets, { backwards, anyAngle });
  const task: Task = { map, space, heuristic, order, rules, starts, goals: targets, listener: null };
  if (remembersPlaces(rules)) engine.workspace.reachedPlaces(space.size);
  task.space = algorithm.space?.(task, engine) ?? space;

  if (algorithm.twoWay) {
    const back = yield* engine.heuristic(towardsStart, [start], { backwards: true });
    task.backward = {
      ...task,
      space: engine.space(rules.neighbours, true, true),
      heuristic: back,
      starts: goals,
    };
  }
  return { algorithm, heuristic: chosen, task };
}

function record(
  recorder: TraceRecorder,
  settings: SearchSettings,
  { algorithm, heuristic, task }: Prepared,
): void {
  const { rules, order, space, backward } = task;
  const [[start], goals] = algorithm.fromGoals ? [task.goals, task.starts] : [task.starts, task.goals];
  const sides = backward ? [task, backward] : [task];
  const formulas = sides.flatMap((side) =>
    side.heuristic instanceof GridDistance ? [side.heuristic.formula] : [],
  );
  const header = {
    algorithm: settings.algorithm,
    heuristic,
    rules,
    order,
    start,
    goals,
    places: space.size,
    sides: sides.length,
  };
  recorder.begin({ ...header, formulas: formulas.length === sides.length ? formulas : null });
  sides.forEach((side, i) => (side.listener = recorder.listener(i)));
}

export function* solve(
  engine: Engine,
  query: Query,
  settings: SearchSettings,
  { recorder, check = true }: SolveOptions = {},
): Sliced<Result> {
  const [prepared, setupMs] = yield* timed(prepare(engine, query, settings));
  const { algorithm, task } = prepared;
  if (recorder) record(recorder, settings, prepared);
  const [{ route, ...outcome }, searchMs] = yield* timed(algorithm.search(task, engine));

  const report = route && task.space.report(route);
  const cost = report && withoutLastBits(report.cost);
  const { consistent } = task.heuristic;
  const guarantee = outcome.raise
    ? 'none'
    : algorithm.guarantee(task.rules, { admissible: consistent, consistent });
  // Only a table's h of infinity can make a complete search miss a path.
  const proven =
    guarantee === 'cheapest' || guarantee === 'any-angle' || (cost === null && !outcome.raise && consistent);
  let bestCost = guarantee === 'cheapest' ? cost : null;
  let best: Route | null = null;
  if (check && !proven) {
    const exact = { ...defaultSettings(), heuristic: safeHeuristic(task.map) };
    const cheapest = yield* solve(engine, query, exact, { check: false });
    bestCost = cheapest.cost;
    if (bestCost !== null) best = { places: cheapest.path, edges: cheapest.edges };
  }
  const optimal =
    cost === null || bestCost === null ? null : cost <= bestCost * (1 + SAME_COST[task.map.kind]);
  const edges = report && task.map.kind === 'graph' ? report.edges : [];
  return {
    ...outcome,
    path: report?.places ?? [],
    edges,
    cost,
    optimal,
    bestCost,
    best,
    guarantee,
    setupMs,
    searchMs,
  };
}

/** So that 0.1 + 0.2 is reported as 0.3. */
function withoutLastBits(cost: number): number {
  return Number.isInteger(cost) ? cost : Number(cost.toPrecision(14));
}

/** Counts only the time spent in the work itself, not the pauses between its slices. */
export function* timed<T>(work: Sliced<T>): Sliced<[T, number]> {
  for (let ms = 0; ; yield) {
    const began = performance.now();
    const slice = work.next();
    ms += performance.now() - began;
    if (slice.done) return [slice.value, ms];
  }
}
