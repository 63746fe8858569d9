import type { Worker } from 'node:worker_threads';
import type { JobEvent, JobKind, JobRequest } from '#shared/ipc/jobs';
import type { MapDocument } from '#shared/maps/document';
import type { HostOrder } from '../worker/search-host';
import createWorker from '../worker/search-worker?nodeWorker';
import { notify, tell } from './window';

let worker: Worker | null = null;
/** The documents that the worker holds, each with the ids of its latest jobs. */
const held = new Map<string, Map<JobKind, number>>();

function latestJobs(): number[] {
  return [...held.values()].flatMap((jobs) => [...jobs.values()]);
}

function spawn(): Worker {
  const spawned = createWorker({});
  spawned.on('message', (event: JobEvent) => {
    if (latestJobs().includes(event.jobId)) tell('job', event);
  });
  spawned.on('error', (error) => console.error(error));
  spawned.on('exit', () => {
    worker = null;
    for (const jobId of latestJobs())
      tell('job', { jobId, report: { type: 'failed', message: { key: 'run.workerDied' } } });
    held.clear();
    notify('error', { key: 'run.failed' }, { key: 'run.workerDied' });
  });
  return spawned;
}

function post(order: HostOrder): void {
  (worker ??= spawn()).postMessage(order);
}

/** Sends a document to the worker unless it is there already. */
export function loadForSearch(id: string, document: MapDocument): void {
  if (held.has(id)) return;
  held.set(id, new Map());
  post({ type: 'load', id, document });
}

export function startJob(request: JobRequest, document: MapDocument): void {
  loadForSearch(request.documentId, document);
  held.get(request.documentId)!.set(request.kind, request.jobId);
  post({ type: 'start', id: request.documentId, request });
}

/** An order about a document that the worker does not hold has nothing to change. */
export function orderSearch(order: HostOrder & { type: 'edit' | 'cancel' | 'forget' }): void {
  if (!held.has(order.id)) return;
  post(order);
  if (order.type === 'cancel') held.get(order.id)!.delete(order.kind);
  if (order.type === 'forget') held.delete(order.id);
}

export function cancelAllJobs(): void {
  for (const [id, jobs] of held) for (const kind of jobs.keys()) orderSearch({ type: 'cancel', id, kind });
}
