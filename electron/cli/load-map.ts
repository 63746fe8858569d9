import type { ReadOptions } from '#shared/formats/catalogue';
import { splitFileName } from '#shared/formats/file-name';
import { isSummary } from '#shared/formats/summary';
import { Problem } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import type { MapDocument } from '#shared/maps/document';
import { EXAMPLE_IDS, example } from '#shared/maps/examples/catalogue';
import { about } from './failure';
import type { Terminal } from './terminal';

export interface Loaded {
  document: MapDocument;
  notes: Message[];
}

export function mapHelp({ t }: Terminal): string {
  return t('cli.map', { examples: EXAMPLE_IDS.join(', ') });
}

/** Every file that can be opened has an extension and no example has, so neither hides the other. */
export function loadMap(
  { t }: Terminal,
  name: string,
  options: ReadOptions = { layout: false },
): Promise<Loaded> {
  return about(name, async () => {
    if (splitFileName(name).extension !== '' || /[\\/]/.test(name)) {
      const { readMapFile } = await import('../files/read-map-file');
      return readMapFile(name, options);
    }
    const id = EXAMPLE_IDS.find((id) => id === name.toLowerCase());
    if (!id) throw new Problem('cli.noSuchExample', { examples: EXAMPLE_IDS.join(', ') });

    return { document: example(id, t), notes: [] };
  });
}

/** What was assumed or ignored in reading the map goes to standard error, which leaves JSON as it is. */
export function warnOfNotes(terminal: Terminal, name: string, { notes }: Loaded): void {
  terminal.warn(
    notes.filter((note) => !isSummary(note)),
    name,
  );
}
