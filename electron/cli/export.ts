import type { Command } from 'commander';
import { PAPER_IDS } from '#shared/export/paper';
import type { ExportFlags } from './export-file';
import { addQuery } from './query-flags';
import { addChoice, addNumber, addSearchFlags } from './search-flags';
import type { Terminal } from './terminal';

export function addExport(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addQuery(program.command('export'), terminal)
    .description(t('cli.export'))
    .argument('<OUT>', t('cli.export.out'));
  addSearchFlags(command, t);
  addChoice(command, 'theme', t('cli.flag.theme'), PAPER_IDS);
  addNumber(command, 'step', t('cli.flag.step'), { min: 0, max: 1_000_000_000, whole: true });
  for (const part of ['title', 'legend', 'figures'] as const)
    command.option(`--no-${part}`, t(`cli.flag.no.${part}`));
  command.option('--transparent', t('export.transparent')).option('--path', t('cli.flag.path'));
  command.action(async (name: string, output: string, flags: ExportFlags) =>
    (await import('./export-file')).exportFile(terminal, name, output, flags),
  );
}
