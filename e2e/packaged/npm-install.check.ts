import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { awkwardFolder, expectCost, withWindow } from './outside';

const NOT_SOURCE = ['.git', '.cache', 'dist', 'node_modules', 'out', 'test-results'];
let folder: string;

test.describe.configure({ timeout: 300_000 });
test.beforeEach(() => void (folder = awkwardFolder()));
test.afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', timeout: 240_000 });
}

function install(prefix: string, ...args: string[]): void {
  run(folder, 'npm', 'install', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund', ...args);
}

async function expectWorking(pathlab: string): Promise<void> {
  expect(run(folder, pathlab, 'solve', 'romania')).toMatch(/^Cost +418$/m);

  // The command must find the `electron` package that came with it. That package is pointed at this
  // script, which saves a download and opens the window to the test.
  const script = `#!/bin/sh\nexec "$RUNTIME" "$@" --remote-debugging-port=0 --user-data-dir="$PWD/user-data"\n`;
  writeFileSync(join(folder, 'electron'), script, { mode: 0o755 });
  const env = {
    RUNTIME: process.env.PATHLAB_ELECTRON!,
    PATHLAB_ELECTRON: '',
    ELECTRON_OVERRIDE_DIST_PATH: folder,
  };
  await withWindow([pathlab], { cwd: folder, env }, (page) => expectCost(page, '418'));
}

test('installed globally from an npm pack tarball', async () => {
  run('.', 'npm', 'pack', '--pack-destination', folder);
  const [tarball] = readdirSync(folder);
  install(join(folder, 'global'), '--global', `./${tarball}`);
  await expectWorking(join(folder, 'global/bin/pathlab'));
});

test('installed in a project from a git URL', async () => {
  // A repository of the files as they are now, committed or not.
  const repository = join(folder, 'repository');
  for (const name of readdirSync('.').filter((name) => !NOT_SOURCE.includes(name)))
    cpSync(name, join(repository, name), { recursive: true });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@pathlab.invalid'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot');

  const project = join(folder, 'project');
  mkdirSync(project);
  install(project, `git+${pathToFileURL(repository)}`);
  await expectWorking(join(project, 'node_modules/.bin/pathlab'));
});
