import { parentPort, workerData } from 'node:worker_threads';
import { runCount } from '#shared/batch/batch';
import { runSlice } from '#shared/batch/run-slice';
import { describeError } from '#shared/locales/problem';
import { Engine, finish } from '#shared/search/solve';
import type { Ending, Job } from './job';

const job = workerData as Job;
const total = runCount(job);
const end = (ending: Ending): void => parentPort!.postMessage(ending);

// Taking a turn costs no message, so a piece of work can be a single run, and threads end within one run of each other.
try {
  const engine = new Engine(job.map);
  for (let turn; (turn = Atomics.add(job.taken, 0, 1)) < total;) {
    finish(runSlice(engine, job, job.runs, turn, turn + 1));
    if (Atomics.add(job.done, 0, 1) === total - 1) end({ problem: null });
  }
} catch (error) {
  end({ problem: describeError(error) });
}
