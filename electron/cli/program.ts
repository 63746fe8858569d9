import { Command } from 'commander';
import type { MessageKey } from '#shared/locales/translate';
import { version } from '../../package.json';
import { addAudit } from './audit';
import { addBench } from './bench';
import { addCompare } from './compare';
import { addConvert } from './convert';
import { addExport } from './export';
import { reportFailure } from './failure';
import { addInfo } from './info';
import { addOpenApp } from './open-app';
import { addSolve } from './solve';
import { columns, Terminal, type Streams } from './terminal';
import { addTrain } from './train';

const HELP_TITLES: Record<string, MessageKey> = {
  'Usage:': 'cli.title.usage',
  'Arguments:': 'cli.title.arguments',
  'Options:': 'cli.title.options',
  'Commands:': 'cli.title.commands',
};

/** Runs one call of `pathlab`, and returns its exit status. */
export async function run(args: string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const { t } = terminal;
  const program = new Command('pathlab')
    .description(t('cli.about'))
    .version(version, '-V, --version', t('cli.version'))
    .helpOption('-h, --help', t('cli.help'))
    .helpCommand('help [COMMAND]', t('cli.help'))
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: streams.out, writeErr: () => {} })
    .configureHelp({
      styleTitle: (title) => (HELP_TITLES[title] ? t(HELP_TITLES[title]) : title),
      displayWidth: columns,
    });
  for (const add of [
    addOpenApp,
    addSolve,
    addCompare,
    addAudit,
    addInfo,
    addConvert,
    addExport,
    addBench,
    addTrain,
  ])
    add(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    reportFailure(terminal, error);
  }
  return terminal.status;
}
