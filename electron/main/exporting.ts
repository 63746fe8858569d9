import { basename } from 'node:path';
import { writeFile } from 'atomically';
import { describeError } from '#shared/locales/problem';
import { chooseSavePath, fileNameFor } from './save-dialog';
import { notify } from './window';

export async function exportPicture(title: string, bytes: Uint8Array): Promise<void> {
  const path = await chooseSavePath('dialog.export', fileNameFor(title, 'png'), 'dialog.png', 'png');
  if (!path) return;
  const values = { name: basename(path) };
  try {
    await writeFile(path, bytes);
    notify('info', { key: 'export.done', values });
  } catch (error) {
    notify('error', { key: 'export.failed', values }, describeError(error));
  }
}
