import type { RunEvent, RunRequest } from '#shared/ipc/contract';
import { describeError } from '#shared/locales/problem';
import type { MapDocument } from '#shared/maps/document';
import { applyEdit, changesMap, type Edit } from '#shared/maps/edits';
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
  /** It yields the time before which it wants no further turn. */
  work: Generator<number, void> | null;
  resumeAt: number;
}

/** How long a search runs before it sends what it has and looks for new orders. */
const TURN_MS = 12;
/** A pause after the first steps of a watched search, so that drawing them does not compete with the rest. */
const HEAD_START_MS = 40;

/** Holds a copy of each open document with its engine, and advances their searches in turn. */
export class SearchHost {
  readonly held = new Map<string, Held>();

  constructor(private readonly send: (event: RunEvent) => void) {}

  obey(order: SearchOrder): void {
    if (order.type === 'load') {
      const engine = new Engine(order.document.map);
      this.held.set(order.id, { document: order.document, engine, work: null, resumeAt: 0 });
      // What nearly every search needs is built while the user is still looking at the map.
      engine.space('listed', false, true);
      return;
    }
    const held = this.held.get(order.id)!;
    if (order.type === 'forget') this.held.delete(order.id);
    if (order.type === 'cancel') held.work = null;
    if (order.type === 'run')
      Object.assign(held, { work: this.run(held.engine, order.request), resumeAt: 0 });
    if (order.type !== 'edit') return;
    for (const edit of order.edits) {
      const inverse = applyEdit(held.document, edit);
      held.engine.edited(held.document.map, inverse);
      if (changesMap(edit)) held.work = null;
    }
  }

  /** Gives every search one turn. Returns the milliseconds until the next is due; Infinity if none is. */
  turn(): number {
    let due = Infinity;
    for (const held of this.held.values()) {
      if (held.work && held.resumeAt <= performance.now()) {
        const turn = held.work.next();
        Object.assign(held, turn.done ? { work: null } : { resumeAt: turn.value });
      }
      if (held.work) due = Math.min(due, held.resumeAt - performance.now());
    }
    return due;
  }

  private *run(
    engine: Engine,
    { runId, query, search, record, watched }: RunRequest,
  ): Generator<number, void> {
    const recorder = record ? new TraceRecorder() : undefined;
    const solving = solve(engine, query, search, { recorder });
    try {
      for (let first = watched; ;) {
        const deadline = performance.now() + (first ? 0 : TURN_MS);
        let slice = solving.next();
        while (!slice.done && performance.now() < deadline) slice = solving.next();
        const columns = recorder?.flush();
        if (columns) this.send({ runId, type: 'chunk', header: recorder!.header!, columns });
        if (slice.done)
          return this.send({ runId, type: 'done', result: slice.value, truncated: recorder?.full ?? false });
        yield first && columns ? performance.now() + HEAD_START_MS : 0;
        first &&= !columns;
      }
    } catch (error) {
      this.send({ runId, type: 'failed', message: describeError(error) });
    }
  }
}
