import type { Audit } from '#shared/analysis/audit';
import { auditFindings } from '#shared/analysis/audit-views';
import type { Message } from '#shared/locales/translate';
import type { MapDocument } from '#shared/maps/document';
import type { JobLine } from '../app/jobs';

/** The heuristic's audit. The last one stays while the next is on its way. */
export class LiveAudit {
  audit = $state.raw<Audit | null>(null);
  problem = $state.raw<Message | null>(null);
  readonly findings = $derived(this.audit && auditFindings(this.audit));

  constructor(private readonly jobs: JobLine) {}

  request({ query, search }: MapDocument): void {
    this.jobs.start('audit', { goals: query.goals, heuristic: search.heuristic }, (report) => {
      this.audit = report.type === 'audit' ? report.audit : null;
      this.problem = report.type === 'failed' ? report.message : null;
    });
  }

  stop(): void {
    this.jobs.cancel('audit');
    this.audit = this.problem = null;
  }
}
