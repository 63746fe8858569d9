// `node build/runtime.mjs` prints the path of a working Electron executable, and nothing else on stdout.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaRuntime, installCondaRuntime } from './conda-runtime.mjs';
import { fail, root } from './run.mjs';

const DOWNLOAD_LIMIT_MS = 180_000;
const RETRY = 'For the official runtime, run `npx install-electron` on Node 22 or later, with a network.';
const electronPackage = join(root, 'node_modules', 'electron');

/** @returns {string} the path of an Electron executable, fetched if there is none yet */
export function ensureRuntime() {
  const installed = officialRuntime() ?? (existsSync(condaRuntime) ? condaRuntime : undefined);
  if (installed) return installed;
  if (!existsSync(electronPackage)) fail('The npm packages are not installed. Run `npm ci` first.');

  console.error('Downloading Electron...');
  const { error, stderr } = spawnSync(process.execPath, [join(electronPackage, 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  const downloaded = officialRuntime();
  if (downloaded) return downloaded;

  const cause = error?.message ?? /^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim();
  console.error(`Electron's own download failed (${cause}).\n${RETRY}`);
  if (process.platform !== 'linux' || process.arch !== 'x64') process.exit(1);

  console.error('Taking Electron 41 from conda-forge instead...');
  try {
    installCondaRuntime();
  } catch (error) {
    fail(error instanceof Error ? error.message : String(error));
  }
  return condaRuntime;
}

/** @returns {string | undefined} */
function officialRuntime() {
  // The installer writes path.txt last, so a cut-off download has none.
  const pathFile = join(electronPackage, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const executable = join(electronPackage, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? executable : undefined;
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url))
  console.log(ensureRuntime());
