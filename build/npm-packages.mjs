import { statSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root } from './run.mjs';

/** Installs the npm packages if they are absent or older than the lock file. */
export function ensureNpmPackages() {
  // npm writes this record last, so an interrupted install has none.
  const record = statSync(join(root, 'node_modules', '.package-lock.json'), { throwIfNoEntry: false });
  if (record && record.mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs) return;
  console.error('Installing npm packages...');
  npm('ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error');
}
