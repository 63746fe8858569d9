// Builds the Linux tar.gz for e2e/packaged, around whichever runtime the tests use. It is never published.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'electron-builder';
import { TRIAL_FOLDER } from './check-package.mjs';
import { fail, root } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';

if (process.platform !== 'linux') fail('The packaged app is tested on Linux only.');

// Without the system's 7-Zip, electron-builder downloads its own.
const sevenZip = spawnSync('sh', ['-c', 'command -v 7zz || command -v 7za'], { encoding: 'utf8' }).stdout;
if (sevenZip) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip.trim();
process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL = '1';

const electronDist = dirname(ensureRuntime());
rmSync(TRIAL_FOLDER, { recursive: true, force: true });
await build({
  projectDir: root,
  linux: ['tar.gz'],
  publish: 'never',
  config: {
    electronDist,
    electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
    directories: { output: TRIAL_FOLDER },
    artifactName: '${name}-NOT-FOR-RELEASE.${ext}',
  },
});
