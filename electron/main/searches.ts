import type { Worker } from 'node:worker_threads';
import type { RunEvent, RunRequest } from '#shared/ipc/contract';
import type { MapDocument } from '#shared/maps/document';
import type { SearchOrder } from '../worker/search-host';
import createWorker from '../worker/search-worker?nodeWorker';
import { notify, tell } from './window';

let worker: Worker | null = null;
/** The documents that the worker holds, each with its latest run. */
const held = new Map<string, number | null>();

function spawn(): Worker {
  const spawned = createWorker({});
  spawned.on('message', (event: RunEvent) => {
    if ([...held.values()].includes(event.runId)) tell('run', event);
  });
  spawned.on('error', (error) => console.error(error));
  spawned.on('exit', () => {
    worker = null;
    for (const runId of held.values()) {
      if (runId !== null) tell('run', { runId, type: 'failed', message: { key: 'run.workerDied' } });
    }
    held.clear();
    notify('error', { key: 'run.failed' }, { key: 'run.workerDied' });
  });
  return spawned;
}

function post(order: SearchOrder): void {
  (worker ??= spawn()).postMessage(order);
}

/** Sends a document to the worker unless it is there already. */
export function loadForSearch(id: string, document: MapDocument): void {
  if (held.has(id)) return;
  held.set(id, null);
  post({ type: 'load', id, document });
}

export function startRun(request: RunRequest, document: MapDocument): void {
  loadForSearch(request.documentId, document);
  held.set(request.documentId, request.runId);
  post({ type: 'run', id: request.documentId, request });
}

/** An order about a document that the worker does not hold has nothing to change. */
export function orderSearch(order: SearchOrder & { type: 'edit' | 'cancel' | 'forget' }): void {
  if (!held.has(order.id)) return;
  post(order);
  if (order.type === 'cancel') held.set(order.id, null);
  if (order.type === 'forget') held.delete(order.id);
}
