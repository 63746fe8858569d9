import type { Worker } from 'node:worker_threads';
import {
  emptyRuns,
  MOST_THREADS,
  NOT_RUN,
  runCount,
  type Batch,
  type BatchResults,
  type Runs,
} from '#shared/batch/batch';
import { describeError, Problem } from '#shared/locales/problem';
import type { AnyMap } from '#shared/maps/document';
import createWorker from './batch-worker?nodeWorker';
import type { Ending, Job } from './job';

const PROGRESS_MS = 100;

export interface BatchRequest extends Batch {
  map: AnyMap;
  threads?: number;
  signal?: AbortSignal;
  /** In runs. Called ten times a second, and once at the end. */
  progress?: (done: number, total: number) => void;
}

/** The map is copied before this returns, so it may then be edited. Aborting resolves with the runs that were finished. */
export async function runBatch(request: BatchRequest): Promise<BatchResults> {
  const { map, queries, searches, threads = 1, signal, progress } = request;
  if (!(Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS))
    throw new Problem('batch.badThreads', { max: MOST_THREADS });
  const began = performance.now();
  const total = runCount(request);
  const shared = (bytes: number): SharedArrayBuffer => new SharedArrayBuffer(bytes);
  const [taken, done] = [new Int32Array(shared(4)), new Int32Array(shared(4))];
  const job: Job = { map, queries, searches, runs: emptyRuns(total, shared), taken, done };
  const started = signal?.aborted ? 0 : Math.min(threads, total);

  const timer = progress && setInterval(() => progress(Atomics.load(done, 0), total), PROGRESS_MS);
  try {
    if (started > 0) await work(job, started, signal);
  } catch (error) {
    const { key, values } = describeError(error);
    throw new Problem(key, values);
  } finally {
    clearInterval(timer);
  }

  // Shared memory cannot be sent to another process.
  const runs = emptyRuns(total);
  for (const column of Object.keys(runs) as (keyof Runs)[]) runs[column].set(job.runs[column]);
  const finished = runs.status.reduce((count, status) => count + Number(status !== NOT_RUN), 0);
  progress?.(finished, total);
  const wallMs = performance.now() - began;
  return { queries, searches, runs, cancelled: finished < total, threads: started, wallMs };
}

/** However it ends, no thread is left to write. */
async function work(job: Job, threads: number, signal?: AbortSignal): Promise<void> {
  const workers: Worker[] = [];
  let stop = (): void => {};
  try {
    await new Promise<void>((resolve, reject) => {
      stop = resolve;
      signal?.addEventListener('abort', stop);
      while (workers.length < threads) {
        workers.push(
          createWorker({ workerData: job })
            .on('message', ({ problem }: Ending) =>
              problem ? reject(new Problem(problem.key, problem.values)) : resolve(),
            )
            .on('error', reject),
        );
      }
    });
  } finally {
    signal?.removeEventListener('abort', stop);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
