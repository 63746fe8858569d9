import { join } from 'node:path';
import { BrowserWindow, nativeTheme, session, type Rectangle } from 'electron';
import { EVENT_CHANNEL, type Events, type Notice } from '#shared/ipc/contract';
import type { Message } from '#shared/locales/translate';
import { THEMES } from '#shared/scene/theme';
import { APP_URL } from './app-protocol';

let window: BrowserWindow;

export function mainWindow(): BrowserWindow {
  return window;
}

export function createWindow(bounds: Partial<Rectangle>): BrowserWindow {
  session.defaultSession.setSpellCheckerLanguages([]);
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'clipboard-sanitized-write'),
  );
  window = new BrowserWindow({
    width: 1440,
    height: 900,
    ...bounds,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: THEMES[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'].panel,
    webPreferences: {
      preload: join(__dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  void window.loadURL(APP_URL);
  return window;
}

export function tell<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
  if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, name, payload);
}

export function notify(tone: Notice['tone'], heading: Message, ...details: Message[]): void {
  tell('notice', { tone, heading, details });
}
