import type { RunEvent } from '#shared/ipc/contract';
import type { Message } from '#shared/locales/translate';
import type { Progress } from '#shared/scene/showing';
import type { Result } from '#shared/search/solve';
import { Cursor } from '#shared/trace/cursor';
import { Trace } from '#shared/trace/trace';

let latestId = 0;

/** One search, as much of it as has arrived from the worker. */
export class Run {
  readonly id = ++latestId;
  cursor = $state.raw<Cursor | null>(null);
  lastStep = $state(0);
  result = $state.raw<Result | null>(null);
  /** The recording was full before the search ended. */
  truncated = $state(false);
  /** Why it has no result and will get none. */
  problem = $state.raw<Message | null>(null);
  readonly ended = $derived(this.result !== null || this.problem !== null);

  /** Where the latest iterations begin. */
  readonly ticks = $derived(this.lastStep > 0 ? this.cursor!.trace.beginnings.slice(1).slice(-200) : []);

  constructor(readonly recorded: boolean) {}

  hear(event: RunEvent): void {
    if (event.type === 'chunk') {
      this.cursor ??= new Cursor(new Trace(event.header));
      this.cursor.trace.append(event.columns);
      this.lastStep = this.cursor.trace.lastStep;
    } else if (event.type === 'done') {
      this.result = event.result;
      this.truncated = event.truncated;
    } else this.problem = event.message;
  }

  /** Moves the cursor there. */
  at(step: number): Progress {
    this.cursor?.seek(Math.min(step, this.lastStep));
    return { cursor: this.cursor, result: step >= this.lastStep ? this.result : null };
  }
}
