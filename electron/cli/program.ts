import { Command } from 'commander';
import type { MessageKey } from '#shared/locales/translate';
import { version } from '../../package.json';
import { reportFailure } from './failure';
import { columns, Terminal, type Streams } from './terminal';

const HELP_TITLES: Record<string, MessageKey> = {
  'Usage:': 'cli.title.usage',
  'Arguments:': 'cli.title.arguments',
  'Options:': 'cli.title.options',
  'Commands:': 'cli.title.commands',
};

const SUBCOMMANDS: Record<string, () => Promise<(program: Command, terminal: Terminal) => void>> = {
  solve: async () => (await import('./solve')).addSolve,
  compare: async () => (await import('./compare')).addCompare,
  audit: async () => (await import('./audit')).addAudit,
  info: async () => (await import('./info')).addInfo,
  convert: async () => (await import('./convert')).addConvert,
  export: async () => (await import('./export')).addExport,
  bench: async () => (await import('./bench')).addBench,
  train: async () => (await import('./train')).addTrain,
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
  // Only a call that names no subcommand, such as one for help, needs them all.
  const needed = Object.hasOwn(SUBCOMMANDS, args[0])
    ? [SUBCOMMANDS[args[0]]]
    : [async () => (await import('./open-app')).addOpenApp, ...Object.values(SUBCOMMANDS)];
  for (const load of needed) (await load())(program, terminal);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    reportFailure(terminal, error);
  }
  return terminal.status;
}
