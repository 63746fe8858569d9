import { once } from 'node:events';
import { Problem } from '#shared/locales/problem';
import type { FileJobs } from '../worker/file-worker';
import createWorker from '../worker/file-worker?nodeWorker';

/** Parses or writes on a thread of its own, so that main stays free. */
export async function fileJob<Name extends keyof FileJobs>(
  name: Name,
  args: Parameters<FileJobs[Name]>,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<FileJobs[Name]>>> {
  const worker = createWorker({});
  try {
    worker.postMessage({ name, args });
    const [{ value, problem }] = await once(worker, 'message', { signal });
    if (problem) throw new Problem(problem.key, problem.values);
    return value;
  } finally {
    void worker.terminate();
  }
}
