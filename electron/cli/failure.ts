import { CommanderError } from 'commander';
import { describeError } from '#shared/locales/problem';
import type { MessageKey } from '#shared/locales/translate';
import { EXIT, type Terminal } from './terminal';

/** An error together with the file, or the line of a file, that it is about. */
export class Failure extends Error {
  constructor(
    readonly subject: string,
    cause: unknown,
  ) {
    super(subject, { cause });
  }
}

export async function about<T>(subject: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(subject, error);
  }
}

const USAGE_ERRORS: Record<string, MessageKey> = {
  'commander.unknownOption': 'cli.unknownOption',
  'commander.missingArgument': 'cli.missingArgument',
  'commander.optionMissingArgument': 'cli.missingValue',
  'commander.excessArguments': 'cli.excessArguments',
};

export function reportFailure(terminal: Terminal, error: unknown): void {
  // Commander also throws to stop after it has shown the help or the version.
  if (error instanceof CommanderError && error.exitCode === 0) return;
  terminal.status = EXIT.badInput;
  if (error instanceof CommanderError) {
    // Its own sentences are in English only; the first thing that one quotes is what it is about.
    const name = /'(.*?)'/.exec(error.message)?.[1] ?? '';
    terminal.warn([{ key: USAGE_ERRORS[error.code] ?? 'cli.usage', values: { name } }]);
  } else if (error instanceof Failure) {
    terminal.warn([describeError(error.cause)], error.subject);
  } else {
    terminal.warn([describeError(error)]);
  }
}
