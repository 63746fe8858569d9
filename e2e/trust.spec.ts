import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyGrid } from '../shared/maps/grid';
import { expect, test } from './fixtures';
import { tour } from './tour';

test('the window is sandboxed and isolated, and can neither run foreign code nor leave', async ({ user }) => {
  const { app, page } = user;
  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  const seen = await page.evaluate(async () => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'globalThis.ran = true' }),
    );
    const fetched = await fetch('app://pathlab/index.html').then(
      () => true,
      () => false,
    );
    const opened = window.open('app://pathlab/other.html');
    location.href = 'app://pathlab/other.html';
    return [
      typeof require,
      typeof process,
      globalThis.ran,
      fetched,
      opened,
      await Notification.requestPermission(),
    ];
  });
  expect(seen).toEqual(['undefined', 'undefined', undefined, false, null, 'denied']);
  expect([page.url(), app.windows().length]).toEqual(['app://pathlab/index.html', 1]);
  expect(user.errors.splice(0).filter((error) => !error.includes('Content Security Policy'))).toEqual([]);
});

test('a malformed or foreign message is refused, and the window cannot name a path', async ({
  user,
  file,
}) => {
  const path = file('secret.py', 'graph = {"A": {"B": 1}}');
  const refused = await user.page.evaluate(async (path) => {
    const { pathlab } = globalThis;
    const calls = [
      () => pathlab.openRecent(path),
      () => pathlab.save('../../etc', true),
      () => pathlab.edit(crypto.randomUUID(), [{ type: 'shell' }], { position: 1, unsaved: true }),
      () => pathlab.chooseExport('name', 'sh'),
      () => pathlab.finishExport({ bytes: new Uint8Array(1), path }),
      () => pathlab.finishExport({ bytes: new Uint8Array(1) }),
      () => pathlab.openDropped([path]),
      () => pathlab.openDropped([{ path }]),
    ];
    await pathlab.openDropped([new File(['x'], path)]);
    return Promise.all(
      calls
        .map(async (call) => call())
        .map((answer) =>
          answer.then(
            () => false,
            () => true,
          ),
        ),
    );
  }, path);
  expect(refused).toEqual(Array(8).fill(true));
  await expect(user.tabs).toHaveCount(1);

  // A second window with the very same preload and address.
  const answer = await user.app.evaluate(async ({ BrowserWindow, app }) => {
    const stranger = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
    });
    await stranger.loadURL('app://pathlab/index.html');
    return stranger.webContents
      .executeJavaScript('pathlab.about().then(() => "answered", String)')
      .finally(() => stranger.destroy());
  });
  expect(answer).toContain('Unknown sender');
});

test('a whole tour makes no network request and logs no error', async ({ start, file }) => {
  const user = await start(`--log-net-log=${file('net.json')}`);
  await tour(user, () => user.frames(), file);
  await user.app.evaluate(
    ({ shell }) => void (shell.openPath = async (path) => void (globalThis.opened = path)),
  );
  await user.menu('openLog');
  await expect.poll(() => user.app.evaluate(() => globalThis.opened)).toMatch(/\.log$/);
  expect(readFileSync(await user.app.evaluate(() => globalThis.opened), 'utf8')).toBe('');
  await user.quit();

  const { constants, events } = JSON.parse(readFileSync(file('net.json'), 'utf8'));
  const outward = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(outward).not.toContain(undefined);
  expect(events.filter(({ type }) => outward.includes(type))).toEqual([]);
});

test('after the window’s process crashes, it comes back with the work, and the log says so', async ({
  user,
}) => {
  await user.menu('newGrid');
  const at = await user.locator(emptyGrid(32, 20));
  await user.drag(at('12,8'), at('12,12'));
  await user.solve();
  // Playwright cannot follow a page through a crash, so main reads it.
  const shown = () =>
    user.app.evaluate(({ BrowserWindow }) =>
      Promise.race([
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
          'document.title + document.body.innerText',
        ),
        new Promise((done) => setTimeout(done, 500, '')),
      ]),
    );
  await user.app.evaluate(({ BrowserWindow }) =>
    process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'),
  );
  await expect
    .poll(shown, { timeout: 15_000 })
    .toMatch(/^Untitled grid •[^]*The window stopped, and was started again/);
  await expect
    .poll(() => user.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('clear').enabled))
    .toBe(false);
  await user.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('run').click());
  await expect.poll(shown).toMatch(/cost\s+29/);
  expect(
    readFileSync(join(await user.app.evaluate(({ app }) => app.getPath('logs')), 'main.log'), 'utf8'),
  ).toContain("The window's process ended");
});
