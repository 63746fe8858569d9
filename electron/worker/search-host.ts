import type { RunEvent, RunRequest } from '#shared/ipc/contract';
import { describeError } from '#shared/locales/problem';
import type { MapDocument } from '#shared/maps/document';
import { applyEdit, changesMap, type Edit } from '#shared/maps/edits';
import type { Sliced } from '#shared/search/frontier-search';
import { Engine, solve } from '#shared/search/solve';
import { TraceRecorder } from '#shared/trace/recorder';

export type SearchOrder = { id: string } & (
  | { type: 'load'; document: MapDocument }
  | { type: 'edit'; edits: Edit[] }
  | { type: 'run'; request: RunRequest }
  | { type: 'cancel' }
  | { type: 'forget' }
);

interface Held {
  document: MapDocument;
  engine: Engine;
  work: Sliced<void> | null;
}

/** How long a search runs before it sends what it has and looks for new orders. */
const TURN_MS = 12;

/** Holds a copy of each open document with its engine, and advances their searches in turn. */
export class SearchHost {
  readonly held = new Map<string, Held>();

  constructor(private readonly send: (event: RunEvent) => void) {}

  obey(order: SearchOrder): void {
    if (order.type === 'load') {
      this.held.set(order.id, {
        document: order.document,
        engine: new Engine(order.document.map),
        work: null,
      });
      return;
    }
    const held = this.held.get(order.id)!;
    if (order.type === 'forget') this.held.delete(order.id);
    if (order.type === 'cancel') held.work = null;
    if (order.type === 'run') held.work = this.run(held.engine, order.request);
    if (order.type !== 'edit') return;
    for (const edit of order.edits) {
      const inverse = applyEdit(held.document, edit);
      held.engine.edited(held.document.map, inverse);
      if (changesMap(edit)) held.work = null;
    }
  }

  /** Gives every search one turn. False once none is left. */
  turn(): boolean {
    for (const held of this.held.values()) if (held.work?.next().done) held.work = null;
    return [...this.held.values()].some(({ work }) => work);
  }

  private *run(engine: Engine, { runId, query, search, record }: RunRequest): Sliced<void> {
    const recorder = record ? new TraceRecorder() : undefined;
    const solving = solve(engine, query, search, { recorder });
    try {
      for (; ; yield) {
        const deadline = performance.now() + TURN_MS;
        let slice = solving.next();
        while (!slice.done && performance.now() < deadline) slice = solving.next();
        const columns = recorder?.flush();
        if (columns) this.send({ runId, type: 'chunk', header: recorder!.header!, columns });
        if (slice.done)
          return this.send({ runId, type: 'done', result: slice.value, truncated: recorder?.full ?? false });
      }
    } catch (error) {
      this.send({ runId, type: 'failed', message: describeError(error) });
    }
  }
}
