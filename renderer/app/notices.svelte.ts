import type { Notice } from '#shared/ipc/contract';
import { describeError } from '#shared/locales/problem';
import type { MessageKey } from '#shared/locales/translate';

const INFO_MS = 6000;
const MOST = 3;

class Notices {
  shown = $state.raw<Notice[]>([]);

  /** An error stays until it is dismissed; so does a report that is long enough to need reading. */
  show(notice: Notice): void {
    const others = this.shown.filter((other) => JSON.stringify(other) !== JSON.stringify(notice));
    this.shown = [...others, notice].slice(-MOST);
    if (notice.tone === 'info' && notice.details.length <= 2) setTimeout(() => this.dismiss(notice), INFO_MS);
  }

  fail(heading: MessageKey, error: unknown): void {
    this.show({ tone: 'error', heading: { key: heading }, details: [describeError(error)] });
  }

  dismissAll(heading: MessageKey): void {
    this.shown = this.shown.filter((notice) => notice.heading.key !== heading);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}

export const notices = new Notices();
