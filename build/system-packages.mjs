import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hasDisplay } from './display.mjs';
import { fail } from './run.mjs';

// Debian 13 and Ubuntu 24.04 renamed some libraries with "t64". `apt-get satisfy` takes the first that exists.
const LIBRARIES = ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libnss3', 'libgbm1'];

/**
 * Installs what Electron needs from Linux, or ends the script with the command that does.
 * @param {string} electron the executable
 */
export function ensureSystemPackages(electron) {
  if (process.platform !== 'linux') return;
  const missing = missingPackages(electron).join(', ');
  if (!missing) return;

  const command = `sudo apt-get update && sudo apt-get satisfy --no-install-recommends '${missing}'`;
  if (!existsSync('/etc/debian_version')) {
    fail(`System packages are missing. Install your distribution's equivalent of:\n\n  ${command}`);
  }
  if (process.getuid?.() !== 0) fail(`System packages are missing. Install them with:\n\n  ${command}`);

  if (!install(missing)) fail(`System packages could not be installed. Try:\n\n  ${command}`);
}

/** @returns {string | undefined} the browser in which the tests run the compute shader */
export function findChromium() {
  if (process.env.PATHLAB_CHROMIUM) return process.env.PATHLAB_CHROMIUM;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
}

/** Installs Chromium where it can. Only the shader's tests need it, and they say so when they are skipped. */
export function offerChromium() {
  if (findChromium() || process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return;
  // Ubuntu has /etc/debian_version too, but its Chromium is a snap.
  if (!/^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'))) return;
  if (!install('chromium'))
    console.error("Chromium could not be installed: the shader's tests will be skipped.");
}

/**
 * @param {string} packages as `apt-get satisfy` takes them
 * @returns {boolean} whether it worked
 */
function install(packages) {
  console.error(`Installing system packages: ${packages}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return [
    ['update', '-qq'],
    ['satisfy', '-qq', '--no-install-recommends', packages],
  ].every((args) => spawnSync('apt-get', args, { stdio: 'inherit', env }).status === 0);
}

/**
 * @param {string} electron
 * @returns {string[]}
 */
function missingPackages(electron) {
  const missing = output('ldd', electron)?.includes('=> not found') ? [...LIBRARIES] : [];
  if (hasDisplay) return missing;
  if (output('xvfb-run', '--help') === undefined) missing.push('xvfb');
  if (output('xauth', '-V') === undefined) missing.push('xauth');
  // A desktop brings its own fonts. A bare server would draw Chinese as empty boxes.
  if (!output('fc-list', ':lang=zh')) missing.push('fontconfig', 'fonts-noto-cjk');
  return missing;
}

/**
 * @param {string} command
 * @param {string} argument
 * @returns {string | undefined} nothing if the program is not installed
 */
function output(command, argument) {
  const { error, stdout } = spawnSync(command, [argument], { encoding: 'utf8' });
  return error ? undefined : stdout;
}
