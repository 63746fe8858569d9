import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { dialog } from 'electron';
import type { MessageKey } from '#shared/locales/translate';
import { t } from './preferences';
import { mainWindow } from './window';

export function fileNameFor(title: string, extension: string): string {
  return `${title.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_').slice(0, 100) || t('document.untitled')}.${extension}`;
}

/** A path that ends in the extension, or null if the user gives up. */
export async function chooseSavePath(
  title: MessageKey,
  defaultPath: string,
  kind: string,
  extension: string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    title: t(title),
    defaultPath,
    filters: [{ name: kind, extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  if (extname(filePath).toLowerCase() === `.${extension}`) return filePath;

  // The system's dialog asked about the name as typed, not about the one with the extension added.
  const path = `${filePath}.${extension}`;
  return !existsSync(path) || (await confirmReplacing(t('dialog.exists', { name: basename(path) })))
    ? path
    : null;
}

export async function confirmReplacing(message: string): Promise<boolean> {
  const buttons = [t('dialog.replace'), t('dialog.cancel')];
  const { response } = await dialog.showMessageBox(mainWindow(), {
    type: 'warning',
    message,
    buttons,
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}
