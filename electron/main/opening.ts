import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import { clipboard, dialog } from 'electron';
import { formatNamed, READABLE_EXTENSIONS } from '#shared/formats/catalogue';
import { isSummary } from '#shared/formats/summary';
import type { MapDocument } from '#shared/maps/document';
import type { Recipe } from '#shared/maps/generators/catalogue';
import { unusedName } from '#shared/maps/names';
import type { Origin, Read } from '../worker/file-worker';
import { addRecent } from './desk';
import { documents, forWindow, keep, kept, stampOf, type Keepable, type OwnFile } from './documents';
import { announced } from './file-jobs';
import { nameOfOrigin, read, settle, type Imported } from './importing';
import { language, t } from './preferences';
import { mainWindow, tell } from './window';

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

/** Files that another file names, and that are read with it if both are opened at once. */
const COMPANION = /\.(pgm|png|jpe?g|co|map|tsx|tsj)$/i;

export async function ownFile(path: string): Promise<OwnFile | null> {
  return extname(path).toLowerCase() === '.pathlab' ? { path, stamp: await stampOf(path) } : null;
}

/** A map opens in a tab of its own, so a failure cannot touch what is open. */
export async function openFiles(paths: string[]): Promise<void> {
  const waiting = paths.toSorted((a, b) => +COMPANION.test(a) - +COMPANION.test(b));
  const used = new Set<string>();
  for (const path of waiting) {
    if (used.has(path) || showIfOpen(path)) continue;
    const file = await ownFile(path);
    const imported = await settle(...(await readAmong(path, waiting)));
    if (!imported || showIfOpen(path)) continue;
    for (const companion of [...imported.companions, imported.origin.path!]) used.add(companion);
    const isOurs = imported.format === 'pathlab';
    if (!isOurs) imported.document.title = freshTitle(imported.document.title);
    report(
      adopt(imported.document, {
        file: isOurs ? file : null,
        origin: isOurs ? null : imported.origin,
        unsaved: false,
      }),
      imported,
    );
    addRecent(imported.origin.path!);
  }
}

function showIfOpen(path: string): boolean {
  const twin = [...documents.values()].find(({ file }) => file?.path === path);
  if (twin) tell('shown', twin.id);
  return twin !== undefined;
}

/** Of two tables that are opened together, one that lists only nodes goes with the other. */
async function readAmong(path: string, all: string[]): Promise<[Origin, Read | null]> {
  const alone = async (each: string): Promise<[Origin, Read | null]> => {
    const origin = { path: each, choices: {} };
    return [origin, await read(origin)];
  };
  const listsNodes = ([, outcome]: [Origin, Read | null]): boolean =>
    outcome !== null && 'problem' in outcome && outcome.problem.key === 'csv.onlyNodes';
  const mine = await alone(path);
  const tables = all.filter((each) => formatNamed(each) === 'table');
  if (tables.length !== 2 || tables[0] !== path) return mine;
  if (!listsNodes(mine) && !listsNodes(await alone(tables[1]))) return mine;
  const [edges, nodes] = listsNodes(mine) ? tables.toReversed() : tables;
  const origin = { path: edges, secondPath: nodes, choices: {} };
  return [origin, await read(origin)];
}

export async function openClipboard(): Promise<void> {
  const origin = {
    path: null,
    pasted: { title: freshTitle(t('document.pasted')), text: await clipboard.readText() },
    choices: {},
  };
  const imported = await settle(origin, await read(origin));
  if (imported)
    report(adopt(imported.document, { file: null, origin: imported.origin, unsaved: true }), imported);
}

export async function reload(id: string, showChoices: boolean): Promise<MapDocument | null> {
  const reloaded = kept(id);
  const { origin } = reloaded;
  const imported = origin && (await settle(origin, await read(origin), showChoices));
  if (!imported) return null;
  reloaded.origin = imported.origin;
  report(id, { ...imported, notes: imported.notes.filter(({ key }) => key !== 'read.endsSuggested') });
  return imported.document;
}

export async function openGenerated(recipe: Recipe): Promise<void> {
  const document = await announced({ key: 'generate.busy' }, { key: 'generate.failed' }, 'generate', [
    recipe,
    language(),
  ]);
  if (document)
    adopt({ ...document, title: freshTitle(document.title) }, { file: null, origin: null, unsaved: false });
}

function freshTitle(title: string): string {
  return unusedName(
    title,
    [...documents.values()].map(({ document }) => document.title),
  );
}

function adopt(document: MapDocument, state: Pick<Keepable, 'file' | 'origin' | 'unsaved'>): string {
  const id = randomUUID();
  tell('opened', forWindow(keep({ id, document, ...state })));
  return id;
}

function report(id: string, { notes, choices, origin }: Imported): void {
  const routine = notes.every(isSummary);
  tell('notice', {
    tone: routine ? 'info' : 'warning',
    heading: { key: 'open.done', values: { name: nameOfOrigin(origin) } },
    details: notes,
    documentId: id,
    hasChoices: choices.length > 0,
  });
}
