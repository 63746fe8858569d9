import type { Notice } from '#shared/ipc/contract';
import { describeError } from '#shared/locales/problem';
import type { MessageKey } from '#shared/locales/translate';

const LINE_MS = 2500;
const MOST = 3;

class Notices {
  shown = $state.raw<Notice[]>([]);

  /** An error stays until it is dismissed, and so does word of something assumed or ignored. A refused edit harmed nothing. */
  show(notice: Notice): void {
    const others = this.shown.filter(
      (other) =>
        JSON.stringify([other.heading, other.documentId]) !==
        JSON.stringify([notice.heading, notice.documentId]),
    );
    const passes = notice.tone === 'info' || notice.heading.key === 'edit.refused';
    this.shown = [...others, notice];
    if (passes) setTimeout(() => this.dismiss(notice), LINE_MS * (2 + notice.details.length / 2));
  }

  fail(heading: MessageKey, error: unknown): void {
    this.show({ tone: 'error', heading: { key: heading }, details: [describeError(error)] });
  }

  /** The latest few that belong on the screen with this tab. */
  beside(id: string): Notice[] {
    return this.shown.filter(({ documentId = id }) => documentId === id).slice(-MOST);
  }

  forget(id: string): void {
    this.shown = this.shown.filter(({ documentId }) => documentId !== id);
  }

  dismissAll(heading: MessageKey): void {
    this.shown = this.shown.filter((notice) => notice.heading.key !== heading);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}

export const notices = new Notices();
