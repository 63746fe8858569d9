import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, shell } from 'electron';
import log from 'electron-log/main';

/** Keeps errors in a file on this computer. Nothing is sent anywhere. */
export function startLog(): void {
  app.setAppLogsPath(join(app.getPath('userData'), 'logs'));
  log.transports.file.resolvePathFn = () => join(app.getPath('logs'), 'main.log');
  log.transports.file.level = 'warn';
  log.errorHandler.startCatching({ showDialog: false });
  Object.assign(console, { error: log.error, warn: log.warn });
}

export async function openLog(): Promise<void> {
  const file = log.transports.file.getFile();
  // An empty log is a file too, so that there is something to open.
  await appendFile(file.path, '');
  if (await shell.openPath(file.path)) shell.showItemInFolder(file.path);
}
