import { formatMs } from '#shared/locales/numbers';
import {
  languageOf,
  translator,
  type Message,
  type MessageKey,
  type Translate,
} from '#shared/locales/translate';

export interface Streams {
  env: Record<string, string | undefined>;
  out(text: string): void;
  err(text: string): void;
}

export const EXIT = { done: 0, unsolved: 1, badInput: 2 } as const;

export type Row = [label: MessageKey, value: string];

/** What a subcommand has of the outside world, in the user's language. */
export class Terminal {
  readonly t: Translate;
  status: number = EXIT.done;

  constructor(readonly streams: Streams) {
    const { LC_ALL, LC_MESSAGES, LANG } = streams.env;
    this.t = translator(languageOf(LC_ALL || LC_MESSAGES || LANG || ''));
  }

  json(value: object): void {
    this.streams.out(`${JSON.stringify(value)}\n`);
  }

  say(messages: Message[]): void {
    if (messages.length > 0) this.streams.out(`${this.sentences(messages)}\n`);
  }

  warn(messages: Message[], subject = 'pathlab'): void {
    if (messages.length > 0) this.streams.err(`${printable(subject)}: ${this.sentences(messages)}\n`);
  }

  table(rows: Row[]): void {
    this.grid(rows.map(([label, value]) => [this.t(label), value]));
  }

  grid(rows: string[][]): void {
    const widths = rows[0].slice(0, -1).map((_, i) => Math.max(...rows.map((row) => columns(row[i]))));
    const padded = (text: string, i: number): string =>
      printable(text) + (i < widths.length ? ' '.repeat(widths[i] - columns(text) + 2) : '\n');
    this.streams.out(rows.flatMap((row) => row.map(padded)).join(''));
  }

  milliseconds(ms: number): string {
    return `${formatMs(ms)} ${this.t('measure.time')}`;
  }

  private sentences(messages: Message[]): string {
    return printable(messages.map(({ key, values }) => this.t(key, values)).join(' '));
  }
}

/** A Chinese character takes two columns. */
export function columns(text: string): number {
  return text.length + (text.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);
}

/** Names come from strangers' files, and control characters in them would drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}
