import type { Audit } from '../analysis/audit';
import type { Diagnosis } from '../analysis/diagnosis';
import type { Field } from '../field/field';
import type { Message } from '../locales/translate';
import type { Query } from '../maps/document';
import type { Edit } from '../maps/edits';
import type { ReplanSettings, Tick } from '../replan/tick';
import type { TrainingReport } from '../search/heuristics/learned/train';
import type { HeuristicId, SearchSettings } from '../search/settings';
import type { Result } from '../search/solve';
import type { TraceColumns, TraceHeader } from '../trace/columns';

export interface SearchOrder {
  query: Query;
  /** Several make a comparison, which is also timed. */
  searches: SearchSettings[];
  record: boolean;
  /** The window is about to play it from the start, and wants its first steps before all else. */
  watched: boolean;
}

/** About the search with this index. */
export type SearchReport = { index: number } & (
  | { type: 'chunk'; header: TraceHeader; columns: TraceColumns }
  | { type: 'done'; result: Result; truncated: boolean }
  | { type: 'refused'; message: Message }
  | { type: 'diagnosis'; diagnosis: Diagnosis }
  | { type: 'peak'; peak: number }
  | { type: 'timed'; medianMs: number }
);

/** What the worker that holds a map can be asked to do with it, and what it answers as it goes. */
export interface Jobs {
  /** One tick of a walk. With settings, the first of a new one. */
  replan: {
    order: { begin: ReplanSettings | null; edits: Edit[]; moves: number };
    report: { type: 'tick'; tick: Tick };
  };
  search: { order: SearchOrder; report: SearchReport };
  audit: { order: { goals: number[]; heuristic: HeuristicId }; report: { type: 'audit'; audit: Audit } };
  field: { order: { goals: number[] }; report: { type: 'field'; field: Field } };
  train: {
    order: { seed: number };
    report: { type: 'progress'; share: number } | { type: 'trained'; report: TrainingReport };
  };
}

/** A document has at most one job of each kind: a new one takes the place of the old. */
export type JobKind = keyof Jobs;

export type JobRequest<Kinds extends JobKind = JobKind> = {
  [Kind in Kinds]: { documentId: string; jobId: number; kind: Kind; order: Jobs[Kind]['order'] };
}[Kinds];

export type JobReport<Kind extends JobKind = JobKind> =
  Jobs[Kind]['report'] | { type: 'failed'; message: Message };

export interface JobEvent {
  jobId: number;
  report: JobReport;
}
