import type { Command } from 'commander';
import { WRITABLE_EXTENSIONS } from '#shared/formats/catalogue';
import { about } from './failure';
import { addMap, loadMap } from './load-map';
import type { Terminal } from './terminal';

export function addConvert(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  addMap(program.command('convert'), terminal, '<IN>')
    .description(t('cli.convert'))
    .argument('<OUT>', t('cli.convert.out', { extensions: WRITABLE_EXTENSIONS.join(', ') }))
    .action(async (input: string, output: string, flags: object) => {
      const { document, notes } = await loadMap(terminal, input, flags, true);
      const { writeMapFile } = await import('../files/write-map-file');
      const lost = await about(output, () => writeMapFile(output, document));
      terminal.say(notes);
      terminal.say([{ key: 'cli.wrote', values: { file: output } }, ...lost]);
    });
}
