import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import type { OpenedDocument, Standing } from '#shared/ipc/contract';
import { describeError } from '#shared/locales/problem';
import type { MapDocument } from '#shared/maps/document';
import { applyEdit, type Edit } from '#shared/maps/edits';
import type { Origin } from '../worker/file-worker';
import { remember } from './desk';
import { Journal } from './journal';
import { loadForSearch, orderSearch } from './searches';
import { notify } from './window';

const SETTLING_MS = 300;

export const JOURNALS = join(app.getPath('userData'), 'recovery');

/** The `.pathlab` file that Save writes, never an imported one, and its stamp when we last read or wrote it. */
export interface OwnFile {
  path: string;
  stamp: string | null;
}

export interface Keepable {
  id: string;
  document: MapDocument;
  file: OwnFile | null;
  /** What it was imported from. */
  origin: Origin | null;
  unsaved: boolean;
}

/** Main's own copy of an open document. It is what gets saved, and what a new worker starts from. */
export interface Kept extends Keepable, Standing {
  /** Written unless the file holds all there is. */
  journal: Journal<Keepable>;
}

export const documents = new Map<string, Kept>();

/** Differs once a file has changed. Null if there is no file. */
export function stampOf(path: string): Promise<string | null> {
  return stat(path).then(
    ({ mtimeMs, size }) => `${mtimeMs} ${size}`,
    () => null,
  );
}

export function kept(id: string): Kept {
  const found = documents.get(id);
  if (!found) throw new Error('No such document');
  return found;
}

export function keep({ id, document, file, origin, unsaved }: Keepable): Kept {
  if (documents.has(id)) throw new Error('The document is open already');
  const journal: Journal<Keepable> = new Journal(
    join(JOURNALS, id),
    () => ({ id, document, file: added.file, origin: added.origin, unsaved: added.unsaved }),
    (error) => notify('warning', { key: 'recovery.failed' }, describeError(error)),
  );
  const added: Kept = { id, document, file, origin, unsaved, position: 0, journal };
  documents.set(id, added);
  if (unsaved || !file) journal.add([]);
  rememberTabs();
  // Starting the search thread now would hold up the first picture of the map.
  setTimeout(() => documents.has(id) && loadForSearch(id, document), SETTLING_MS);
  return added;
}

export function editKept(id: string, edits: Edit[], standing: Standing): void {
  const edited = Object.assign(kept(id), standing);
  for (const edit of edits) applyEdit(edited.document, edit);
  orderSearch({ type: 'edit', id, edits });
  if (edited.unsaved || !edited.file) edited.journal.add(edits);
  else void edited.journal.remove();
}

/** `position` is where the document stood when its saving began. */
export function markSaved(saved: Kept, file: OwnFile | null, position: number | null): void {
  Object.assign(saved, { file, unsaved: saved.position !== position });
  if (saved.unsaved) saved.journal.restart();
  else void saved.journal.remove();
  rememberTabs();
}

export function forget(id: string): void {
  void kept(id).journal.remove();
  documents.delete(id);
  rememberTabs();
  orderSearch({ type: 'forget', id });
}

function rememberTabs(): void {
  remember({ tabs: [...documents.values()].map(({ id, file }) => ({ id, path: file?.path ?? null })) });
}

export function forWindow({ id, document, file, origin, unsaved }: Kept): OpenedDocument {
  return { id, document, fileName: file && basename(file.path), unsaved, reloadable: Boolean(origin) };
}

export function nameOf({ file, document }: Keepable): string {
  return file ? basename(file.path) : document.title;
}
