// Checks the built command line against the optimal costs in Moving AI's scenario files.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from './run.mjs';

const [data] = process.argv.slice(2);
if (!data) fail('Usage: node build/check-data.mjs FOLDER (the one that holds movingai/)');

const folder = join(data, 'movingai');
const scenarios = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.scen')) : [];
if (scenarios.length === 0) fail(`There is no .scen file in ${folder}.`);

const failed = scenarios.filter((name) => !passes(name));
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}`);
console.log(`${scenarios.length} scenario files passed.`);

/**
 * @param {string} name
 * @returns {boolean}
 */
function passes(name) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(root, 'out/main/cli.cjs'), 'bench', join(folder, name), '--sample', '100', '--json'],
    { encoding: 'utf8' },
  );
  try {
    const { queries, wrong } = JSON.parse(stdout);
    console.log(`${name}: ${queries} queries, ${wrong} wrong, exit status ${status}`);
    return status === 0 && queries > 0 && wrong === 0;
  } catch {
    console.error(`${name}: no JSON report, exit status ${status}\n${stdout}${stderr}`);
    return false;
  }
}
