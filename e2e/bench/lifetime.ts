import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { scratchFolder, type Driver } from '../driver';
import { dataPath, median, report } from './report';

/** Main says so as soon as the page that it watches has painted a frame with `selector` in it. */
const watcher = (selector: string) => `
  require('electron').app.on('browser-window-created', (_, window) => window.webContents.on('dom-ready', async () => {
    await window.webContents.executeJavaScript(\`(async () => {
      do await new Promise(requestAnimationFrame); while (!document.querySelector('${selector}'));
      await new Promise(requestAnimationFrame);
    })()\`);
    console.log('ready');
    require('electron').app.exit();
  }));`;

/** Against an empty window of the same size, in turns, each with a profile that has been used before. */
export async function launching(): Promise<void> {
  const folder = scratchFolder();
  const apps = {
    empty: `${watcher('body')} const { app, BrowserWindow } = require('electron'); app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,'));`,
    pathlab: `${watcher('canvas[width]:not([width="0"])')} require(${JSON.stringify(resolve('out/main/index.cjs'))});`,
  };
  const times = { empty: [], pathlab: [] };
  for (let round = 0; round < 10; round++) {
    for (const [name, source] of Object.entries(apps)) {
      writeFileSync(join(folder, `${name}.cjs`), source);
      const began = performance.now();
      const app = spawn(process.env.PATHLAB_ELECTRON, [
        join(folder, `${name}.cjs`),
        `--user-data-dir=${join(folder, name)}`,
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ]);
      await once(app.stdout, 'data');
      if (round > 2) times[name].push(performance.now() - began);
      await once(app, 'exit');
    }
  }
  report('Launch: an empty window', median(times.empty), 'ms');
  report('Launch: to Romania', median(times.pathlab), 'ms');
  report('Launch: Romania against an empty window', median(times.pathlab) / median(times.empty), '×', {
    atMost: 1.5,
  });
  rmSync(folder, { recursive: true, maxRetries: 5 });
}

export async function soak(user: Driver): Promise<void> {
  const devtools = await user.page.context().newCDPSession(user.page);
  const megabytes = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    await user.page.waitForTimeout(3000);
    return user.app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1000, 0),
    );
  };
  let early = 0;
  for (let round = 1; round <= 500; round++) {
    await user.open(dataPath(...(round % 2 ? ['movingai', 'brc202d.map'] : ['roads', 'rome99.gr'])));
    if (round % 2) await user.drag([500, 300], [560, 380]);
    else for (const key of ['ControlOrMeta+A', 'ArrowRight']) await user.page.keyboard.press(key);
    for (const key of ['r', 'Escape']) await user.page.keyboard.press(key);
    await user.answer('Don’t Save');
    await user.menu('close');
    await expect(user.tabs).toHaveCount(1);
    await user.app.evaluate(() => void (globalThis.answers = []));
    if (round === 50) early = await megabytes();
  }
  const late = await megabytes();
  const log = join(await user.app.evaluate(({ app }) => app.getPath('logs')), 'main.log');
  report('Soak: memory of all processes after 50 rounds', early, 'MB');
  report('Soak: growth by round 500', 100 * (late / early - 1), '%', { atMost: 15 });
  report(
    'Soak: lines in the error log',
    existsSync(log) ? readFileSync(log, 'utf8').split('\n').length - 1 : 0,
    '',
    { atMost: 0 },
  );
}
