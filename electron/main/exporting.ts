import { basename } from 'node:path';
import type { Calls, Exported } from '#shared/ipc/contract';
import { describeError } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import { writeWhole } from '../files/write-whole';
import { kept } from './documents';
import { fileJob } from './file-jobs';
import { t } from './preferences';
import { chooseSavePath, fileNameFor } from './save-dialog';
import { mainWindow, notify } from './window';

const PIXELS_AN_INCH = 96;

/** The file that the user has just chosen. It serves once. */
let chosen: string | null = null;

export async function chooseExport(name: string, extension: string): Promise<boolean> {
  chosen = await chooseSavePath(
    'dialog.export',
    fileNameFor(name, extension),
    t('dialog.kind', { name: extension.toUpperCase() }),
    extension,
  );
  return chosen !== null;
}

export async function finishExport(exported: Exported): Promise<void> {
  const path = chosen;
  if (!path) throw new Error('No file was chosen');
  chosen = null;
  const values = { name: basename(path) };
  try {
    const lost = await write(path, exported);
    notify(lost.length > 0 ? 'warning' : 'info', { key: 'export.done', values }, ...lost);
  } catch (error) {
    notify('error', { key: 'export.failed', values }, describeError(error));
  }
}

/** Returns what the file could not hold. */
async function write(path: string, exported: Exported): Promise<Message[]> {
  if ('documentId' in exported) return fileJob('write', [path, kept(exported.documentId).document]);
  const bytes =
    'bytes' in exported
      ? exported.bytes
      : await mainWindow().webContents.printToPDF({
          pageSize: {
            width: exported.page.width / PIXELS_AN_INCH,
            height: exported.page.height / PIXELS_AN_INCH,
          },
          margins: { top: 0, right: 0, bottom: 0, left: 0 },
          printBackground: true,
        });
  await writeWhole(path, bytes);
  return [];
}

export async function previewMap(id: string, extension: string): Promise<ReturnType<Calls['previewMap']>> {
  const { document } = kept(id);
  return fileJob('preview', [fileNameFor(document.title, extension), document]).catch((error) => ({
    problem: describeError(error),
  }));
}
