import { diagnosisFindings, type Diagnosis } from '#shared/analysis/diagnosis';
import type { JobReport } from '#shared/ipc/jobs';
import type { Message } from '#shared/locales/translate';
import type { Progress } from '#shared/scene/showing';
import type { SearchSettings } from '#shared/search/settings';
import type { Result } from '#shared/search/solve';
import { Cursor } from '#shared/trace/cursor';
import { Trace } from '#shared/trace/trace';

/** One search, as much of it as has arrived from the worker. */
export class Run {
  cursor = $state.raw<Cursor | null>(null);
  lastStep = $state(0);
  result = $state.raw<Result | null>(null);
  /** The recording was full before the search ended. */
  truncated = $state(false);
  /** Why it has no result and will get none. */
  problem = $state.raw<Message | null>(null);
  diagnosis = $state.raw<Diagnosis | null>(null);
  peak = $state<number | null>(null);
  medianMs = $state<number | null>(null);
  readonly ended = $derived(this.result !== null || this.problem !== null);
  /** What the map shows of the diagnosis, once playback has ended. */
  readonly findings = $derived(this.diagnosis && diagnosisFindings(this.result!, this.diagnosis));
  /** Where the latest iterations begin. */
  readonly ticks = $derived(this.lastStep > 0 ? this.cursor!.trace.beginnings.slice(1).slice(-200) : []);

  constructor(
    readonly search: SearchSettings,
    readonly recorded: boolean,
  ) {}

  hear(report: JobReport<'search'>): void {
    if (report.type === 'chunk') {
      this.cursor ??= new Cursor(new Trace(report.header));
      this.cursor.trace.append(report.columns);
      this.lastStep = this.cursor.trace.lastStep;
    } else if (report.type === 'done') {
      this.result = report.result;
      this.truncated = report.truncated;
    } else if (report.type === 'diagnosis') this.diagnosis = report.diagnosis;
    else if (report.type === 'peak') this.peak = report.peak;
    else if (report.type === 'timed') this.medianMs = report.medianMs;
    else if (!this.ended) this.problem = report.message;
  }

  /** Makes the checkpoints of a long run, while the window has nothing else to do and `isWanted` holds. */
  prepareSeeks(isWanted: () => boolean): void {
    requestIdleCallback(() => isWanted() && this.cursor?.addCheckpoint() && this.prepareSeeks(isWanted));
  }

  /** The same search with a cursor of its own. */
  copy(): Run {
    const { cursor, lastStep, result, problem, diagnosis } = this;
    return Object.assign(new Run(this.search, this.recorded), {
      cursor: cursor && new Cursor(cursor.trace),
      lastStep,
      result,
      problem,
      diagnosis,
    });
  }

  /** Moves the cursor there. With `children`, the step has generated only that many so far. */
  at(step: number, children = Infinity): Progress {
    this.cursor?.seek(Math.min(step, this.lastStep), children);
    return {
      cursor: this.cursor,
      result: step >= this.lastStep && children === Infinity ? this.result : null,
    };
  }
}
