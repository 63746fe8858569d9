import { basename } from 'node:path';
import type { OpenedDocument, Standing } from '#shared/ipc/contract';
import type { MapDocument } from '#shared/maps/document';
import { applyEdit, type Edit } from '#shared/maps/edits';
import { loadForSearch, orderSearch } from './searches';

/** Main's own copy of an open document. It is what gets saved, and what a new worker starts from. */
export interface Kept extends Standing {
  id: string;
  document: MapDocument;
  /** The `.pathlab` file that Save writes. Never an imported file. */
  path: string | null;
}

export const documents = new Map<string, Kept>();

export function kept(id: string): Kept {
  const found = documents.get(id);
  if (!found) throw new Error('No such document');
  return found;
}

export function keep(id: string, document: MapDocument, path: string | null = null, unsaved = false): Kept {
  if (documents.has(id)) throw new Error('The document is open already');
  const added = { id, document, path, position: 0, unsaved };
  documents.set(id, added);
  loadForSearch(id, document);
  return added;
}

export function editKept(id: string, edits: Edit[], standing: Standing): void {
  const edited = Object.assign(kept(id), standing);
  for (const edit of edits) applyEdit(edited.document, edit);
  orderSearch({ type: 'edit', id, edits });
}

export function forget(id: string): void {
  documents.delete(id);
  orderSearch({ type: 'forget', id });
}

export function forWindow({ id, document, path, unsaved }: Kept): OpenedDocument {
  return { id, document, fileName: path && basename(path), unsaved };
}

export function nameOf({ path, document }: Kept): string {
  return path ? basename(path) : document.title;
}
