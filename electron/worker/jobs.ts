import { audit } from '#shared/analysis/audit';
import { flowField } from '#shared/field/flow-field';
import type { JobKind, JobReport, JobRequest, Jobs } from '#shared/ipc/jobs';
import { describeError } from '#shared/locales/problem';
import type { MapDocument } from '#shared/maps/document';
import { checkGoals } from '#shared/maps/places';
import { Replanner } from '#shared/replan/replanner';
import type { Engine } from '#shared/search/engine';
import { train } from '#shared/search/heuristics/learned/train';
import { searchJob } from './search-job';

/** It pauses often, and may name a time before which it wants no further turn. */
export type Work<T = void> = Generator<number | void, T, void>;

/** What a job works on. */
export interface Bench {
  document: MapDocument;
  engine: Engine;
  /** It has a map of its own, and is told of edits with its ticks. */
  replanner?: Replanner;
}

const MOST_LISTED = 30;

/** The most urgent first. */
const JOBS: {
  [Kind in JobKind]: (
    bench: Bench,
    order: Jobs[Kind]['order'],
    send: (report: Jobs[Kind]['report']) => void,
  ) => Work;
} = {
  *replan(bench, { begin, edits, moves }, send) {
    if (begin) bench.replanner = new Replanner(bench.document, begin);
    send({ type: 'tick', tick: yield* bench.replanner!.tick(edits, moves) });
  },
  search: searchJob,
  *audit({ engine }, { goals, heuristic }, send) {
    send({
      type: 'audit',
      audit: yield* audit(engine, checkGoals(engine.map, goals), heuristic, MOST_LISTED),
    });
  },
  *field({ engine }, { goals }, send) {
    send({ type: 'field', field: yield* flowField(engine, goals) });
  },
  *train({ engine }, { seed }, send) {
    send({
      type: 'trained',
      report: yield* train(engine, seed, (share) => send({ type: 'progress', share })),
    });
  },
};

export const BY_URGENCY = Object.keys(JOBS) as JobKind[];

export function* perform<Kind extends JobKind>(
  bench: Bench,
  { kind, order }: JobRequest<Kind>,
  send: (report: JobReport) => void,
): Work {
  try {
    yield* JOBS[kind](bench, order, send);
  } catch (error) {
    send({ type: 'failed', message: describeError(error) });
  }
}
