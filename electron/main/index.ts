import { app, Menu, type BrowserWindow } from 'electron';
import { declareAppProtocol, serveRenderer } from './app-protocol';
import { answerCalls } from './calls';
import { documents } from './documents';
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
    await savesFinished();
    asking = false;
    if (closing) window.destroy();
  });
}

declareAppProtocol();
Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());

void app.whenReady().then(() => {
  serveRenderer();
  answerCalls();
  guardUnsavedWork(createWindow());
});
