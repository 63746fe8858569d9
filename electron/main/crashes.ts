import { app, dialog, type BrowserWindow } from 'electron';
import { documents } from './documents';
import { cancelBusy } from './file-jobs';
import { answerImport } from './importing';
import { t } from './preferences';
import { cancelAllJobs } from './searches';
import { notify } from './window';

/** A page that dies this often within this time would only die again. */
const MOST = { crashes: 3, ms: 20_000 };

/** Main holds every document, so a new page carries on where the dead one was. Only the undo history is lost. */
export function reloadAfterCrashes(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', async (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    console.error(`The window's process ended: ${reason} (${exitCode})`);
    cancelBusy();
    cancelAllJobs();
    answerImport('cancel');
    for (const kept of documents.values()) kept.position = 0;
    crashes = [...crashes.filter((time) => time > Date.now() - MOST.ms), Date.now()];
    if (crashes.length > MOST.crashes) {
      await Promise.all([...documents.values()].map(({ journal }) => journal.flush()));
      dialog.showErrorBox(t('app.fault'), t('crash.repeated'));
      return app.exit(1);
    }
    window.webContents.once('did-finish-load', () =>
      notify('warning', { key: 'crash.reloaded' }, { key: 'crash.kept' }),
    );
    // Reloading from within this event brings down the main process.
    setImmediate(() => window.webContents.reload());
  });
}
