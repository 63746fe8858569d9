import { seeded } from '../../../maps/generators/random';
import type { Engine } from '../../engine';
import type { Sliced } from '../../frontier-search';
import { defaultSettings } from '../../settings';
import { SAME_COST, solve, type Result } from '../../solve';
import { safeHeuristic, type ChosenHeuristic } from '../choices';
import { tableBytes, type Model } from './model';
import { sampleSites } from './sites';

/** How one heuristic did, over all the held-out queries. */
export interface Score {
  /** The mean share of the true cost by which h at the start falls short of it. */
  meanError: number;
  expanded: number;
  /** Includes the set-up of each query, in which the learned heuristic picks its tables. */
  searchMs: number;
}

export interface QueryPoint {
  cost: number;
  learned: number;
  default: number;
}

export interface TrainingReport {
  seed: number;
  /** Queries that have a path, from starts that training did not sample. 0 on a map with no moves. */
  queries: number;
  trainingMs: number;
  tableBytes: number;
  defaultHeuristic: ChosenHeuristic;
  learned: Score;
  default: Score;
  /** Queries, with a path or without, on whose cost the two disagreed. Anything but 0 is a fault. */
  disagreements: number;
  /** For each query, its true cost and each heuristic's h at the start. */
  points: QueryPoint[];
}

type Trial = Omit<TrainingReport, 'seed' | 'trainingMs' | 'tableBytes'>;

const SIDES = ['default', 'learned'] as const;
/** How many queries are held out: as many as could search this many places in all, within limits. */
const WORK = 2 ** 25;
const [FEWEST_QUERIES, MOST_QUERIES] = [5, 100];
/** Where few pairs are connected, it gives up after this many draws for each query wanted. */
const DRAWS = 4;
/** The share of the progress bar that is training; the rest is the trial. */
const TRAINING_SHARE = 0.8;

/** Trains the `learned` heuristic, leaves the model in the engine, and tries it against the default. */
export function* train(
  engine: Engine,
  seed: number,
  progress: (share: number) => void,
): Sliced<TrainingReport> {
  const learning = engine.learn(seed, (share) => progress(TRAINING_SHARE * share));
  for (let trainingMs = 0; ; yield) {
    const began = performance.now();
    const { done, value: model } = learning.next();
    trainingMs += performance.now() - began;
    if (!done) continue;
    const trial = yield* holdOut(engine, model, seed, (share) =>
      progress(TRAINING_SHARE + (1 - TRAINING_SHARE) * share),
    );
    progress(1);
    return { seed, trainingMs, tableBytes: tableBytes(model), ...trial };
  }
}

function* holdOut(
  engine: Engine,
  model: Model,
  seed: number,
  progress: (share: number) => void,
): Sliced<Trial> {
  const { map } = engine;
  const { size } = engine.space('listed', false, true);
  const random = seeded(~seed);
  const sites = yield* sampleSites(engine, random);
  const probes = new Set(model.probes);
  const starts = sites.filter((site) => !probes.has(site));
  const ids = { default: safeHeuristic(map), learned: 'learned' } as const;
  const wanted = Math.max(FEWEST_QUERIES, Math.min(MOST_QUERIES, Math.floor(WORK / size)));
  const draws = starts.length && DRAWS * wanted;
  const scores = { default: emptyScore(), learned: emptyScore() };
  const points: QueryPoint[] = [];
  const asked = new Set<number>();
  let disagreements = 0;

  for (let draw = 0; draw < draws && points.length < wanted; draw++) {
    progress(Math.max(draw / draws, points.length / wanted));
    const [start, goal] = [starts[random.below(starts.length)], sites[random.below(sites.length)]];
    if (start === goal || asked.has(start * size + goal)) continue;
    asked.add(start * size + goal);
    const search = (heuristic: ChosenHeuristic): Sliced<Result> =>
      solve(engine, { start, goals: [goal] }, { ...defaultSettings(), heuristic }, { check: false });
    // The first query is run twice, so that neither side is timed while its code is being compiled.
    if (asked.size === 1) for (const side of SIDES) yield* search(ids[side]);
    const results = { default: yield* search(ids.default), learned: yield* search(ids.learned) };
    const { cost } = results.default;
    if (!isSameCost(cost, results.learned.cost, SAME_COST[map.kind])) disagreements++;
    yield;
    if (cost === null) continue;

    const point = { cost, learned: 0, default: 0 };
    for (const side of SIDES) {
      point[side] = (yield* engine.heuristic(ids[side], [goal])).estimate(start);
      scores[side].meanError += cost && Math.abs(cost - point[side]) / cost;
      scores[side].expanded += results[side].expanded;
      scores[side].searchMs += results[side].setupMs + results[side].searchMs;
    }
    points.push(point);
  }
  for (const side of SIDES) scores[side].meanError /= points.length || 1;
  return { queries: points.length, defaultHeuristic: ids.default, ...scores, disagreements, points };
}

function emptyScore(): Score {
  return { meanError: 0, expanded: 0, searchMs: 0 };
}

function isSameCost(a: number | null, b: number | null, tolerance: number): boolean {
  return a === null || b === null ? a === b : Math.abs(a - b) <= a * tolerance;
}
