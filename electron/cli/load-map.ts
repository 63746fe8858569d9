import type { Command } from 'commander';
import { CHOICE_NAMES, FORMATS } from '#shared/formats/catalogue';
import { splitFileName } from '#shared/formats/file-name';
import { isSummary } from '#shared/formats/summary';
import { nameList } from '#shared/formats/text';
import { Problem } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import type { MapDocument } from '#shared/maps/document';
import { EXAMPLE_IDS, example } from '#shared/maps/examples/catalogue';
import { about } from './failure';
import { flagFor } from './search-flags';
import type { Terminal } from './terminal';

export interface Loaded {
  document: MapDocument;
  notes: Message[];
}

/** Adds the argument that names a map, and a flag for each choice that a file can leave open. */
export function addMap(command: Command, { t }: Terminal, argument = '<MAP>'): Command {
  command.argument(argument, `${t('cli.map')} ${EXAMPLE_IDS.join(', ')}`);
  command.optionsGroup(t('cli.title.import')).option('--with <FILE>', t('cli.flag.with'));
  for (const name of CHOICE_NAMES) {
    const extensions = Object.values(FORMATS).flatMap((format) =>
      format.choices?.includes(name) ? format.extensions.slice(0, 1) : [],
    );
    command.option(`${flagFor(name)} <VALUE>`, `${t(`choice.${name}`)} (${extensions.join(', ') || '.txt'})`);
  }
  return command.optionsGroup('Options:');
}

/** Every file that can be opened has an extension and no example has, so neither hides the other. */
export function loadMap({ t }: Terminal, name: string, flags: object = {}, layout = false): Promise<Loaded> {
  return about(name, async () => {
    const { with: secondPath, ...values } = flags as Record<string, string | undefined>;
    const given = CHOICE_NAMES.filter((choice) => values[choice] !== undefined);
    if (splitFileName(name).extension === '' && !/[\\/]/.test(name)) {
      const id = EXAMPLE_IDS.find((id) => id === name.toLowerCase());
      if (!id) throw new Problem('cli.noSuchExample', { examples: EXAMPLE_IDS.join(', ') });
      if (secondPath || given.length > 0)
        throw new Problem('cli.notForFile', { flag: flagFor(given[0] ?? 'with') });
      return { document: example(id, t), notes: [] };
    }
    const { readMapFile } = await import('../files/read-map-file');
    const opened = await readMapFile(name, {
      layout,
      secondPath,
      choices: Object.fromEntries(given.map((choice) => [choice, values[choice]])),
    });
    const unused =
      secondPath && !FORMATS[opened.format].second
        ? 'with'
        : given.find((choice) => !opened.choices.some((asked) => asked.name === choice));
    if (unused) throw new Problem('cli.notForFile', { flag: flagFor(unused) });
    const open = opened.choices.find(({ doubt }) => doubt);
    if (!open) return opened;
    const options =
      open.kind === 'number'
        ? `${open.range.min}…${open.range.max}`
        : nameList(
            open.options.map(({ value }) => value),
            20,
          );
    throw new Problem('cli.undecided', {
      doubt: t(open.doubt!.key, open.doubt!.values),
      flag: flagFor(open.name),
      options,
    });
  });
}

/** What was assumed or ignored in reading the map goes to standard error, which leaves JSON as it is. */
export function warnOfNotes(terminal: Terminal, name: string, { notes }: Loaded): void {
  terminal.warn(
    notes.filter((note) => !isSummary(note)),
    name,
  );
}
