import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, Menu, type BrowserWindow } from 'electron';
import { declareAppProtocol, serveRenderer } from './app-protocol';
import { answerCalls } from './calls';
import { reloadAfterCrashes } from './crashes';
import { desk, lastBounds, rememberWindow } from './desk';
import { documents } from './documents';
import { startLog } from './log';
import { openWhenReady } from './restore';
import { mayClose, savesFinished } from './saving';
import { createWindow } from './window';

/** Holds the window open until every unsaved map has been saved or given up. */
function guardUnsavedWork(window: BrowserWindow): void {
  let asking = false;
  window.on('close', async (event) => {
    event.preventDefault();
    if (asking) return;
    asking = true;
    let closing = true;
    for (const kept of documents.values()) closing &&= await mayClose(kept);
    asking = false;
    if (!closing) return;
    await savesFinished();
    await Promise.all(
      [...documents.values()].map(({ unsaved, journal }) => (unsaved ? journal.remove() : journal.flush())),
    );
    rememberWindow(window);
    window.destroy();
  });
}

function start(): void {
  serveRenderer();
  answerCalls();
  const window = createWindow(lastBounds());
  if (desk.maximised) window.maximize();
  guardUnsavedWork(window);
  reloadAfterCrashes(window);
  app.on('second-instance', (_event, _argv, _folder, paths) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    void openWhenReady(paths as string[]);
  });
}

// Unless the app is packaged, the first argument that is not a flag is the app itself.
const files = process.argv
  .slice(1)
  .filter((argument) => !argument.startsWith('-'))
  .slice(process.defaultApp ? 1 : 0)
  .map((file) => (file.startsWith('file://') ? fileURLToPath(file) : resolve(file)));

if (app.requestSingleInstanceLock(files)) {
  startLog();
  declareAppProtocol();
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openWhenReady([path]);
  });
  void openWhenReady(files);
  void app.whenReady().then(start);
} else app.quit();
