import type { JobEvent, JobKind, JobReport, JobRequest, Jobs } from '#shared/ipc/jobs';
import { describeError } from '#shared/locales/problem';
import { bridge } from './bridge';

let latestId = 0;

/** What one document has asked of the worker. Only the latest job of each kind is heard. */
export class JobLine {
  private readonly latest = new Map<JobKind, { jobId: number; hear(report: JobReport): void }>();

  constructor(private readonly documentId: string) {}

  start<Kind extends JobKind>(
    kind: Kind,
    order: Jobs[Kind]['order'],
    hear: (report: JobReport<Kind>) => void,
  ): void {
    const jobId = ++latestId;
    this.latest.set(kind, { jobId, hear });
    bridge
      .startJob({ documentId: this.documentId, jobId, kind, order } as JobRequest)
      .catch((error) => this.hear({ jobId, report: { type: 'failed', message: describeError(error) } }));
  }

  cancel(kind: JobKind): void {
    if (this.latest.delete(kind)) void bridge.cancelJob(this.documentId, kind);
  }

  hear({ jobId, report }: JobEvent): void {
    [...this.latest.values()].find((job) => job.jobId === jobId)?.hear(report);
  }
}
