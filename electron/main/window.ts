import { join } from 'node:path';
import { BrowserWindow, nativeTheme, session, type Rectangle, type Session } from 'electron';
import { EVENT_CHANNEL, type Events, type Notice } from '#shared/ipc/contract';
import type { Message } from '#shared/locales/translate';
import { THEMES } from '#shared/scene/theme';
import icon from '../../build/icons/png/256x256.png?asset';
import { APP_URL } from './app-protocol';

let window: BrowserWindow;

export function mainWindow(): BrowserWindow {
  return window;
}

const PERMITTED = 'clipboard-sanitized-write';

/** The window needs no network and no device. The content security policy says so too; this holds if that is ever got round. */
function lockDown(own: Session): void {
  own.setSpellCheckerLanguages([]);
  own.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === PERMITTED));
  own.setPermissionCheckHandler((_contents, permission) => permission === PERMITTED);
  own.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    (_request, answer) => answer({ cancel: true }),
  );
}

export function createWindow(bounds: Partial<Rectangle>): BrowserWindow {
  lockDown(session.defaultSession);
  window = new BrowserWindow({
    width: 1440,
    height: 900,
    ...bounds,
    icon,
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
  window.webContents.on(
    'console-message',
    ({ level, message }) => level === 'error' && console.error(message),
  );
  void window.loadURL(APP_URL);
  return window;
}

export function tell<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
  if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, name, payload);
}

export function notify(tone: Notice['tone'], heading: Message, ...details: Message[]): void {
  if (details.some(({ key }) => key === 'system.unexpected')) console.error(heading, ...details);
  tell('notice', { tone, heading, details });
}
