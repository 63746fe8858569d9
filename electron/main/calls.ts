import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, ipcMain } from 'electron';
import { CALL_NAMES, type Calls } from '#shared/ipc/contract';
import { CALL_SCHEMAS } from '#shared/ipc/schemas';
import { APP_URL } from './app-protocol';
import { batchOn } from './batches';
import { desk, remember } from './desk';
import { documents, editKept, forget, forWindow, keep, kept } from './documents';
import { chooseExport, finishExport, previewMap } from './exporting';
import { announced, cancelBusy } from './file-jobs';
import { answerImport } from './importing';
import { openLog } from './log';
import { setMenu, showMenu } from './menu';
import { chooseAndOpen, openClipboard, openFiles, openGenerated, reload } from './opening';
import { preferences, setPreferences, systemLanguage } from './preferences';
import { restoreDesk } from './restore';
import { mayClose, save } from './saving';
import { orderSearch, startJob } from './searches';
import { mainWindow } from './window';

type Handlers = {
  [Name in keyof Calls]: (
    ...args: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>;
};

const HANDLERS: Handlers = {
  async start() {
    await restoreDesk();
    return {
      preferences: preferences(),
      systemLanguage: systemLanguage(),
      documents: [...documents.values()].map(forWindow),
      shown: desk.shown,
    };
  },
  setPreferences,
  setMenu,
  about: async () => ({
    version: app.getVersion(),
    electron: process.versions.electron,
    licences: await readFile(join(__dirname, '../licences.txt'), 'utf8'),
  }),
  openLog,
  add: (id, document) => void keep({ id, document, file: null, origin: null, unsaved: false }),
  edit: editKept,
  open: chooseAndOpen,
  openClipboard,
  openRecent: (index) => openFiles(desk.recent.slice(index, index + 1)),
  openDropped: openFiles,
  generate: openGenerated,
  async arrange(id, layout) {
    const { map, query } = kept(id).document;
    return map.kind === 'graph'
      ? announced({ key: 'arrange.busy' }, { key: 'arrange.failed' }, 'arrange', [map, layout, query.start])
      : null;
  },
  cancelBusy,
  show: (id) => remember({ shown: id }),
  showMenu,
  save: async (id, chooseName) => void (await save(kept(id), chooseName)),
  async close(id) {
    const closing = await mayClose(kept(id));
    if (closing) forget(id);
    return closing;
  },
  startJob: (request) => startJob(request, kept(request.documentId).document),
  cancelJob: (id, kind) => orderSearch({ type: 'cancel', id, kind }),
  runBatch: batchOn,
  answerImport,
  reload,
  chooseExport,
  finishExport,
  previewMap,
};

/** The one door into main: every message is checked for its sender and its shape. */
export function answerCalls(): void {
  for (const name of CALL_NAMES) {
    ipcMain.handle(name, ({ senderFrame }, ...args) => {
      if (senderFrame !== mainWindow().webContents.mainFrame || senderFrame.url !== APP_URL)
        throw new Error('Unknown sender');
      return (HANDLERS[name] as (...args: unknown[]) => unknown)(...CALL_SCHEMAS[name].parse(args));
    });
  }
}
