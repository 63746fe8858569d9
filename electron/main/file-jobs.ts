import { on } from 'node:events';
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
  progress?: (share: number) => void,
): Promise<Outcome<Name>> {
  const worker = createWorker({});
  try {
    worker.postMessage({ name, args });
    for await (const [{ value, problem, share }] of on(worker, 'message', { signal })) {
      if (problem) throw new Problem(problem.key, problem.values);
      if (share === undefined) return value;
      progress?.(share);
    }
    throw new Error('The thread ended with no answer');
  } finally {
    void worker.terminate();
  }
}

const underWay = new Map<AbortController, Message>();

/** Work that the window shows, and lets the user cancel. Null if it is cancelled, or fails and is reported. */
export async function whileBusy<T>(
  message: Message,
  failed: Message,
  work: (signal: AbortSignal, progress: (share: number) => void) => Promise<T>,
): Promise<T | null> {
  const controller = new AbortController();
  underWay.set(controller, message);
  tell('busy', { message, share: null });
  try {
    return await work(controller.signal, (share) => tell('busy', { message, share }));
  } catch (error) {
    if (!controller.signal.aborted) notify('error', failed, describeError(error));
    return null;
  } finally {
    underWay.delete(controller);
    const other = [...underWay.values()].at(-1);
    tell('busy', other ? { message: other, share: null } : null);
  }
}

export function announced<Name extends keyof FileJobs>(
  busy: Message,
  failed: Message,
  name: Name,
  args: Parameters<FileJobs[Name]>,
): Promise<Outcome<Name> | null> {
  return whileBusy(busy, failed, (signal, progress) => fileJob(name, args, signal, progress));
}

export function cancelBusy(): void {
  for (const controller of underWay.keys()) controller.abort();
}
