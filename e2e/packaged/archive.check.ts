import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { extractFile } from '@electron/asar';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { THEMES } from '../../shared/scene/theme';
import { expect, readPng, test } from '../fixtures';
import { awkwardFolder, expectCost, withWindow } from './outside';

const TARBALL = process.env.PATHLAB_TARBALL ?? '.cache/trial-package/pathlab-NOT-FOR-RELEASE.tar.gz';
let folder: string;
let shipped: string;

test.beforeAll(() => {
  folder = awkwardFolder();
  execFileSync('tar', ['-xzf', TARBALL, '-C', folder, '--strip-components=1']);
  shipped = join(folder, 'pathlab');
  copyFileSync('shared/cases/grid-5x5.py', join(folder, '迷宫 one.py'));
});

test.afterAll(() => {
  delete process.env.PATHLAB_PACKAGED;
  rmSync(folder, { recursive: true, force: true });
});

test('the archive is the only app, and credits what is bundled and nothing else', () => {
  expect(readdirSync(join(folder, 'resources')).filter((name) => /^(app$|.*\.asar)/.test(name))).toEqual([
    'app.asar',
  ]);
  const licences = extractFile(join(folder, 'resources/app.asar'), 'out/licences.txt').toString();
  const credited = [...licences.matchAll(/^(\S+) \d.*\n=+$/gm)].map(([, name]) => name);
  expect(credited).toEqual(expect.arrayContaining(['@fontsource-variable/inter', 'konva', 'svelte', 'zod']));
  expect(credited).not.toContain('vitest');
  expect(licences).toContain('SIL OPEN FONT LICENSE');
});

test('the fuses are hardened', async () => {
  const wire = await getCurrentFuseWire(shipped);
  const expected = {
    RunAsNode: '0',
    EnableCookieEncryption: '1',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    EnableEmbeddedAsarIntegrityValidation: '1',
    OnlyLoadAppFromAsar: '1',
    GrantFileProtocolExtraPrivileges: '0',
  };
  for (const [name, state] of Object.entries(expected))
    expect(String.fromCharCode(wire[FuseV1Options[name]]), name).toBe(state);
});

test('the shipped binary opens the file that it is given, and will not act as Node', async ({ file }) => {
  const flags = ['--remote-debugging-port=0', '--inspect=0', `--user-data-dir=${file('user-data')}`];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const log = await withWindow(
    [shipped, ...flags, '迷宫 one.py'],
    { cwd: folder, env: { ELECTRON_RUN_AS_NODE: '1' } },
    async (page) => {
      await expect(page).toHaveTitle(/迷宫 one/, { timeout: 30_000 });
      await expectCost(page, '8');
    },
  );
  expect(log).not.toContain('Debugger listening');
});

test('open a file, search, save and export', async ({ start }) => {
  // Playwright answers the system's dialogs through Node's inspector, so this copy has that one fuse on.
  const inspectable = join(folder, 'pathlab-inspectable');
  copyFileSync(shipped, inspectable);
  await flipFuses(inspectable, {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  process.env.PATHLAB_PACKAGED = inspectable;

  const user = await start();
  expect(await user.app.evaluate(({ app }) => app.getAppPath())).toBe(join(folder, 'resources/app.asar'));
  await user.open(join(folder, '迷宫 one.py'));
  await user.solve();
  await expect(user.figure('cost')).toHaveText('8');

  const saved = join(folder, '迷宫 two.pathlab');
  await user.saveAs(saved);
  expect(JSON.parse(readFileSync(saved, 'utf8'))).toHaveProperty('grid');

  const picture = join(folder, '迷宫 three.png');
  await user.export(picture);
  await expect(() => expect(readPng(picture).count(THEMES.light.path)).toBeGreaterThan(100)).toPass();
});
