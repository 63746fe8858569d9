import { basename } from 'node:path';
import { dialog } from 'electron';
import { describeError } from '#shared/locales/problem';
import { addRecent } from './desk';
import { documents, markSaved, nameOf, stampOf, type Kept } from './documents';
import { fileJob } from './file-jobs';
import { t } from './preferences';
import { chooseSavePath, confirmReplacing, fileNameFor } from './save-dialog';
import { mainWindow, notify, tell } from './window';

/** Saves wait for each other, so that an earlier one never lands on top of a later one. */
let saves: Promise<unknown> = Promise.resolve();

/** True once the document is on disk. */
export function save(kept: Kept, chooseName: boolean): Promise<boolean> {
  const saving = saves.then(() => saveNow(kept, chooseName));
  saves = saving;
  return saving;
}

export function savesFinished(): Promise<unknown> {
  return saves;
}

async function saveNow(kept: Kept, chooseName: boolean): Promise<boolean> {
  try {
    const suggested = kept.file?.path ?? fileNameFor(kept.document.title, 'pathlab');
    const path =
      (!chooseName && kept.file?.path) ||
      (await chooseSavePath('dialog.save', suggested, t('dialog.pathlab'), 'pathlab'));
    if (!path) return false;
    const onDisk = await stampOf(path);
    const changedMeanwhile = !chooseName && kept.file && onDisk !== null && onDisk !== kept.file.stamp;
    if (changedMeanwhile && !(await confirmReplacing(t('dialog.changedOnDisk', { name: basename(path) }))))
      return false;

    const { position } = kept;
    await fileJob('write', [path, kept.document]);
    markSaved(kept, { path, stamp: await stampOf(path) }, position);
    for (const other of documents.values()) {
      if (other === kept || other.file?.path !== path) continue;
      markSaved(other, null, null);
      tell('saved', { id: other.id, fileName: null, position: null });
    }
    addRecent(path);
    tell('saved', { id: kept.id, fileName: basename(path), position });
    return true;
  } catch (error) {
    notify('error', { key: 'save.failed', values: { name: nameOf(kept) } }, describeError(error));
    return false;
  }
}

/** Asks about unsaved work. True if the document may now be closed. */
export async function mayClose(kept: Kept): Promise<boolean> {
  await saves;
  if (!kept.unsaved) return true;
  tell('shown', kept.id);
  const { response } = await dialog.showMessageBox(mainWindow(), {
    type: 'warning',
    message: t('dialog.unsaved', { name: nameOf(kept) }),
    detail: t('dialog.unsavedDetail'),
    buttons: [t('dialog.saveButton'), t('dialog.discard'), t('dialog.cancel')],
    defaultId: 0,
    cancelId: 2,
  });
  return response === 1 || (response === 0 && (await save(kept, false)) && mayClose(kept));
}
