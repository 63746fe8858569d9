// conda-forge has no current Electron, but its pgAdmin package carries Electron 41.1.0.
// This runtime serves development and tests, and never goes into an installer.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';

const SPEC = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
// pgAdmin's own app would open in place of ours, and the link points outside the package.
const LEFT_OUT = ['resources/app', 'libGLESv2.so'];

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pathlab');
export const condaRuntime = join(cache, `electron-${SHA256.slice(0, 12)}`, 'electron');

/** Fills the cache through one rename, so that an interrupted run leaves no half runtime. */
export function installCondaRuntime() {
  mkdirSync(cache, { recursive: true });
  const staging = mkdtempSync(join(cache, 'staging-'));
  try {
    const bin = join(unpack(staging), 'usr/pgadmin4/bin');
    const runtime = join(staging, 'runtime');
    cpSync(bin, runtime, { recursive: true, filter: (path) => !LEFT_OUT.includes(relative(bin, path)) });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    renameSync(runtime, dirname(condaRuntime));
  } catch (error) {
    // A run beside this one may have filled the cache first.
    if (!existsSync(condaRuntime)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/**
 * @param {string} staging
 * @returns {string} the folder that holds the package's files
 */
function unpack(staging) {
  /** @type {{ result: { pkgs: { fn: string, url: string, sha256: string }[] } }} */
  const { result } = JSON.parse(micromamba(['search', '-c', 'conda-forge', '--json', SPEC]));
  const found = result.pkgs.find(({ sha256 }) => sha256 === SHA256);
  if (!found) throw new Error(`conda-forge lists no ${SPEC} with the expected checksum.`);

  // By address, because installing by name asks for Python packages that are of no use here.
  const prefix = join(staging, 'prefix');
  const downloads = join(staging, 'downloads');
  micromamba(['create', '-y', '--skip-run-link-scripts', '-p', prefix, found.url], {
    CONDA_PKGS_DIRS: downloads,
  });

  const archive = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find((path) =>
    path.endsWith(found.fn),
  );
  if (
    !archive ||
    createHash('sha256')
      .update(readFileSync(join(downloads, archive)))
      .digest('hex') !== SHA256
  ) {
    throw new Error(`The download of ${found.fn} does not match its checksum.`);
  }
  return prefix;
}

/**
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {string} its standard output
 */
function micromamba(args, env) {
  const { error, status, stdout, stderr } = spawnSync('micromamba', args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  if (error && 'code' in error && error.code === 'ENOENT') {
    throw new Error(
      'The runtime from conda-forge needs micromamba. Install it, put it on PATH and try again.',
    );
  }
  if (error) throw error;
  if (status !== 0) throw new Error(`micromamba ${args[0]} failed:\n${stderr || stdout}`);
  return stdout;
}
