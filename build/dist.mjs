// Builds this platform's packages into dist/, always around the official Electron, which electron-builder downloads.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureNpmPackages } from './npm-packages.mjs';
import { fail, npm, root } from './run.mjs';
import { signingConfig } from './signing.mjs';

const { env } = process;
// GitHub passes an absent secret as an empty string, which electron-builder takes for a certificate's path.
for (const name of Object.keys(env)) if (/^(WIN_CSC|CSC|APPLE)_/.test(name) && !env[name]) delete env[name];
// A deb must name a home page.
const homepage = env.GITHUB_REPOSITORY
  ? `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`
  : 'https://pathlab.invalid';

ensureNpmPackages();
npm('run', 'build');
rmSync(join(root, 'dist'), { recursive: true, force: true });
const { build } = await import('electron-builder');
try {
  await build({
    projectDir: root,
    publish: 'never',
    config: { ...signingConfig(process.platform, env), extraMetadata: { homepage } },
  });
} catch (error) {
  fail(`${error.message}\n\nPackaging failed. It needs a network, for Electron and the packaging tools.`);
}
