import { randomUUID } from 'node:crypto';
import { basename, extname } from 'node:path';
import { clipboard, dialog } from 'electron';
import { READABLE_EXTENSIONS, type Opened } from '#shared/formats/catalogue';
import { isSummary } from '#shared/formats/summary';
import type { MapDocument } from '#shared/maps/document';
import type { Recipe } from '#shared/maps/generators/catalogue';
import { unusedName } from '#shared/maps/names';
import { addRecent } from './desk';
import { documents, forWindow, keep, stampOf, type Keepable } from './documents';
import { announced } from './file-jobs';
import { language, t } from './preferences';
import { mainWindow, notify, tell } from './window';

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

/** Null if the user cancels, or if it fails, which is then reported. */
export async function readFromDisk(path: string): Promise<(Opened & Pick<Keepable, 'file'>) | null> {
  const values = { name: basename(path) };
  const stamp = await stampOf(path);
  const opened = await announced({ key: 'open.busy', values }, { key: 'open.failed', values }, 'read', [
    path,
  ]);
  const isOurs = opened?.format === 'pathlab' && extname(path).toLowerCase() === '.pathlab';
  return opened && { ...opened, file: isOurs ? { path, stamp } : null };
}

/** A map opens in a tab of its own, so a failure cannot touch what is open. */
export async function openFiles(paths: string[]): Promise<void> {
  for (const path of paths) {
    const openAlready = (): Keepable | undefined =>
      [...documents.values()].find(({ file }) => file?.path === path);
    const opened = openAlready() ? null : await readFromDisk(path);
    const twin = openAlready();
    if (twin) tell('shown', twin.id);
    if (twin || !opened) continue;
    adopt(opened.document, { file: opened.file, unsaved: false });
    report(basename(path), opened);
    addRecent(path);
  }
}

export async function openClipboard(): Promise<void> {
  const name = freshTitle(t('document.pasted'));
  const opened = await announced(
    { key: 'open.busy', values: { name } },
    { key: 'open.pasteFailed' },
    'readPasted',
    [name, await clipboard.readText()],
  );
  if (!opened) return;
  adopt(opened.document, { file: null, unsaved: true });
  report(name, opened);
}

export async function openGenerated(recipe: Recipe): Promise<void> {
  const document = await announced({ key: 'generate.busy' }, { key: 'generate.failed' }, 'generate', [
    recipe,
    language(),
  ]);
  if (document) adopt({ ...document, title: freshTitle(document.title) }, { file: null, unsaved: false });
}

function freshTitle(title: string): string {
  return unusedName(
    title,
    [...documents.values()].map(({ document }) => document.title),
  );
}

function adopt(document: MapDocument, state: Pick<Keepable, 'file' | 'unsaved'>): void {
  tell('opened', forWindow(keep({ id: randomUUID(), document, ...state })));
}

function report(name: string, { notes }: Opened): void {
  const routine = notes.every((note) => isSummary(note) || note.key === 'open.endsSuggested');
  notify(routine ? 'info' : 'warning', { key: 'open.done', values: { name } }, ...notes);
}
