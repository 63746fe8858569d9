import { basename, dirname } from 'node:path';
import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import Store from 'electron-store';
import { MOST_RECENT } from '#shared/ipc/contract';
import { tell } from './window';

const WRITE_DELAY_MS = 300;

/** How the user left things. */
interface Desk {
  bounds: Rectangle | null;
  maximised: boolean;
  tabs: { id: string; path: string | null }[];
  shown: string | null;
  recent: string[];
}

const store = new Store<Desk>({ name: 'desk', clearInvalidConfig: true });
export const desk: Desk = {
  bounds: null,
  maximised: false,
  tabs: [],
  shown: null,
  recent: [],
  ...(store.store as Partial<Desk>),
};

let writing: NodeJS.Timeout | undefined;

/** Written a moment later, because a write holds up main, and with it whatever the window is waiting for. */
export function remember(change: Partial<Desk>): void {
  Object.assign(desk, change);
  writing ??= setTimeout(write, WRITE_DELAY_MS);
}

function write(): void {
  clearTimeout(writing);
  writing = undefined;
  try {
    store.set(desk);
  } catch (error) {
    // A full disk must not stand between the user and their map.
    console.error(error);
  }
}

/** Files of the same name are told apart by their folders. */
export function tellRecent(): void {
  const names = desk.recent.map((path) => basename(path));
  tell(
    'recent',
    names.map((name, i) =>
      names.indexOf(name) === names.lastIndexOf(name)
        ? name
        : `${name} – ${basename(dirname(desk.recent[i]))}`,
    ),
  );
}

export function addRecent(path: string): void {
  remember({ recent: [...new Set([path, ...desk.recent])].slice(0, MOST_RECENT) });
  app.addRecentDocument(path);
  tellRecent();
}

/** The window's last place, or only its size if the screen that it was on has gone. */
export function lastBounds(): Partial<Rectangle> {
  if (!desk.bounds) return {};
  const { x, y, width, height } = desk.bounds;
  const area = screen.getDisplayMatching(desk.bounds).workArea;
  const reachable =
    x + width > area.x + 80 &&
    x < area.x + area.width - 80 &&
    y >= area.y - 20 &&
    y < area.y + area.height - 80;
  return reachable
    ? desk.bounds
    : { width: Math.min(width, area.width), height: Math.min(height, area.height) };
}

export function rememberWindow(window: BrowserWindow): void {
  remember({ bounds: window.getNormalBounds(), maximised: window.isMaximized() });
  write();
}
