import type { JobEvent, JobKind, JobRequest } from '#shared/ipc/jobs';
import type { MapDocument } from '#shared/maps/document';
import { applyEdit, changesMap, type Edit } from '#shared/maps/edits';
import { Engine } from '#shared/search/engine';
import { BY_URGENCY, perform, type Bench, type Work } from './jobs';

export type HostOrder = { id: string } & (
  | { type: 'load'; document: MapDocument }
  | { type: 'edit'; edits: Edit[] }
  | { type: 'start'; request: JobRequest }
  | { type: 'cancel'; kind: JobKind }
  | { type: 'forget' }
);

interface Held extends Bench {
  jobs: Map<JobKind, JobRequest>;
  /** An engine serves one job at a time. One that a more urgent job has put aside begins again. */
  current: { request: JobRequest; work: Work; resumeAt: number } | null;
}

/** How long a job runs before the thread looks for new orders. */
const TURN_MS = 12;

/** Holds a copy of each open document with its engine, and advances their jobs in turn. */
export class SearchHost {
  readonly held = new Map<string, Held>();

  constructor(private readonly send: (event: JobEvent) => void) {}

  obey(order: HostOrder): void {
    if (order.type === 'load') {
      const engine = new Engine(order.document.map);
      this.held.set(order.id, { document: order.document, engine, jobs: new Map(), current: null });
      // What nearly every search needs is built while the user is still looking at the map.
      engine.space('listed', false, true);
      return;
    }
    const held = this.held.get(order.id)!;
    if (order.type === 'forget') this.held.delete(order.id);
    if (order.type === 'cancel') held.jobs.delete(order.kind);
    if (order.type === 'cancel' && order.kind === 'replan') held.replanner = undefined;
    if (order.type === 'start') held.jobs.set(order.request.kind, order.request);
    if (order.type !== 'edit') return;
    for (const edit of order.edits) {
      const inverse = applyEdit(held.document, edit);
      held.engine.edited(held.document.map, inverse);
      for (const kind of changesMap(edit) ? held.jobs.keys() : [])
        if (kind !== 'replan') held.jobs.delete(kind);
    }
  }

  /** Gives every document one turn. Returns the milliseconds until the next is due; Infinity if none is. */
  turn(): number {
    return Math.min(...[...this.held.values()].map((held) => this.advance(held))) - performance.now();
  }

  /** Returns the time at which it wants its next turn. */
  private advance(held: Held): number {
    const request = BY_URGENCY.map((kind) => held.jobs.get(kind)).find(Boolean);
    if (!request) {
      held.current = null;
      return Infinity;
    }
    if (held.current?.request !== request) {
      const work = perform(held, request, (report) => this.send({ jobId: request.jobId, report }));
      held.current = { request, work, resumeAt: 0 };
    }
    const { current } = held;
    for (
      let now = performance.now(), end = now + TURN_MS;
      now >= current.resumeAt && now < end;
      now = performance.now()
    ) {
      const { done, value } = current.work.next();
      current.resumeAt = value ?? 0;
      if (done && held.jobs.delete(request.kind)) break;
    }
    return current.resumeAt;
  }
}
