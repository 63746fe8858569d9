import { once } from 'node:events';
import { describeError, Problem } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import type { FileJobs } from '../worker/file-worker';
import createWorker from '../worker/file-worker?nodeWorker';
import { notify, tell } from './window';

type Outcome<Name extends keyof FileJobs> = Awaited<ReturnType<FileJobs[Name]>>;

/** Parses, writes or lays out on a thread of its own, so that main stays free. */
export async function fileJob<Name extends keyof FileJobs>(
  name: Name,
  args: Parameters<FileJobs[Name]>,
  signal?: AbortSignal,
): Promise<Outcome<Name>> {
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

const underWay = new Map<AbortController, Message>();

/** A job that the window shows, and lets the user cancel. Null if it is cancelled, or fails and is reported. */
export async function announced<Name extends keyof FileJobs>(
  busy: Message,
  failed: Message,
  name: Name,
  args: Parameters<FileJobs[Name]>,
): Promise<Outcome<Name> | null> {
  const controller = new AbortController();
  underWay.set(controller, busy);
  tell('busy', busy);
  try {
    return await fileJob(name, args, controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) notify('error', failed, describeError(error));
    return null;
  } finally {
    underWay.delete(controller);
    tell('busy', [...underWay.values()].at(-1) ?? null);
  }
}

export function cancelBusy(): void {
  for (const controller of underWay.keys()) controller.abort();
}
