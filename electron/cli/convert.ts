import type { Command } from 'commander';
import { WRITABLE_EXTENSIONS, writeMap } from '#shared/formats/catalogue';
import { about } from './failure';
import { loadMap, mapHelp } from './load-map';
import type { Terminal } from './terminal';

export function addConvert(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  program
    .command('convert')
    .description(t('cli.convert'))
    .argument('<IN>', mapHelp(terminal))
    .argument('<OUT>', t('cli.convert.out', { extensions: WRITABLE_EXTENSIONS.join(', ') }))
    .action(async (input: string, output: string) => {
      const { document, notes } = await loadMap(terminal, input, { layout: true });
      const lost = await about(output, async () => {
        const { text, notes } = await writeMap(output, document);
        const { writeFile } = await import('atomically');
        await writeFile(output, text);
        return notes;
      });
      terminal.say(notes);
      terminal.say([{ key: 'cli.wrote', values: { file: output } }, ...lost]);
    });
}
