import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Ends the script with a message in place of a stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program to its end. If it fails, the script ends with the same status.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  const { error, status, signal } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) fail(`Could not run ${command}: ${error.message}`);
  if (status === null) fail(`${command} was stopped by ${signal}.`);
  if (status !== 0) process.exit(status);
}

/**
 * Runs npm in the checkout. The arguments must need no quoting.
 * @param {string[]} args
 */
export function npm(...args) {
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform === 'win32') run(['npm', ...args].join(' '), [], { cwd: root, shell: true });
  else run('npm', args, { cwd: root });
}
