import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { clipboard, dialog } from 'electron';
import { READABLE_EXTENSIONS, type Opened } from '#shared/formats/catalogue';
import { isSummary } from '#shared/formats/summary';
import { describeError } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import { unusedName } from '#shared/maps/names';
import { documents, forWindow, keep } from './documents';
import { fileJob } from './file-jobs';
import { t } from './preferences';
import { mainWindow, notify, tell } from './window';

let opening = new AbortController();

export function cancelOpening(): void {
  opening.abort();
  opening = new AbortController();
}

export async function chooseAndOpen(): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
    title: t('dialog.open'),
    properties: ['openFile', 'multiSelections'],
    filters: [
      { name: t('dialog.maps'), extensions: READABLE_EXTENSIONS.map((extension) => extension.slice(1)) },
      { name: t('dialog.allFiles'), extensions: ['*'] },
    ],
  });
  await openFiles(filePaths);
}

export async function openFiles(paths: string[]): Promise<void> {
  const { signal } = opening;
  for (const path of paths) {
    if (signal.aborted) return;
    const already = [...documents.values()].find((other) => other.path === path);
    if (already) tell('shown', already.id);
    else await adopt(basename(path), path, fileJob('read', [path], signal));
  }
}

export async function openClipboard(): Promise<void> {
  const title = unusedName(
    t('document.pasted'),
    [...documents.values()].map(({ document }) => document.title),
  );
  await adopt(title, null, fileJob('readPasted', [title, await clipboard.readText()], opening.signal));
}

/** A map opens in a tab of its own, so a failure cannot touch what is open. */
async function adopt(name: string, path: string | null, reading: Promise<Opened>): Promise<void> {
  const { signal } = opening;
  tell('opening', name);
  try {
    const { document, format, notes } = await reading;
    tell(
      'opened',
      forWindow(
        keep(
          randomUUID(),
          document,
          format === 'pathlab' && path?.toLowerCase().endsWith('.pathlab') ? path : null,
          path === null,
        ),
      ),
    );
    if (notes.length > 0)
      notify(
        notes.every((note) => isSummary(note) || note.key === 'open.endsSuggested') ? 'info' : 'warning',
        { key: 'open.done', values: { name } },
        ...notes,
      );
  } catch (error) {
    const heading: Message = path ? { key: 'open.failed', values: { name } } : { key: 'open.pasteFailed' };
    if (!signal.aborted) notify('error', heading, describeError(error));
  } finally {
    tell('opening', null);
  }
}
