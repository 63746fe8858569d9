// Checks the built command line against public map files: their counts, Romania's best path, and the
// optimal costs in Moving AI's scenarios.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { EXPECTATIONS, ROMANIAS } from './data-expectations.mjs';
import { fail, root } from './run.mjs';

const GRAPH_EXTENSIONS = ['.pathlab', '.csv', '.graphml', '.dot', '.py'];
const ARAD_TO_BUCHAREST = 418;
const BAD_INPUT = 2;

const [data] = process.argv.slice(2);
if (!data) fail('Usage: node build/check-data.mjs FOLDER (the one that holds movingai/)');
if (!existsSync(data)) fail(`There is no folder ${data}.`);

/** @type {string[]} */
const failed = [];
let checks = 0;

checkAllListed();
EXPECTATIONS.forEach(checkCounts);
checkRomanias();
for (const { file } of EXPECTATIONS) if (file.endsWith('.scen')) checkScenario(file);

if (failed.length > 0) fail(`Failed: ${failed.join(', ')}`);
console.log(`${checks} checks passed.`);

function checkAllListed() {
  for (const path of readdirSync(data, { recursive: true, encoding: 'utf8' })) {
    const name = path.replaceAll('\\', '/');
    if (statSync(join(data, path)).isFile() && !EXPECTATIONS.some(({ file }) => file === name))
      record(name, false, 'Add what it holds to build/data-expectations.mjs.');
  }
}

/** @param {import('./data-expectations.mjs').Expectation} expectation */
function checkCounts({ file, flags, counts, refusal }) {
  const { status, report, stderr, account } = pathlab('info', join(data, file), ...flags, '--json');
  const passed = refusal ? status === BAD_INPUT && refusal.test(stderr) : isDeepStrictEqual(report, counts);
  record(file, passed, `Expected ${refusal ?? JSON.stringify(counts)}\n${account}`);
}

/** Each way of writing it, as it stands and converted to each format that holds a graph. */
function checkRomanias() {
  const folder = mkdtempSync(join(tmpdir(), 'pathlab-data-'));
  try {
    for (const map of ['romania', ...ROMANIAS.map((path) => join(data, path))]) {
      checkRomania(map);
      for (const extension of GRAPH_EXTENSIONS) {
        const converted = join(folder, basename(map) + extension);
        const { status, account } = pathlab('convert', map, converted);
        if (status === 0) checkRomania(converted);
        else record(basename(converted), false, account);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} map */
function checkRomania(map) {
  const { report, account } = pathlab('solve', map, '--from', 'Arad', '--to', 'Bucharest', '--json');
  record(`${basename(map)} costs ${ARAD_TO_BUCHAREST}`, report?.cost === ARAD_TO_BUCHAREST, account);
}

/** @param {string} file */
function checkScenario(file) {
  const { report, account } = pathlab('bench', join(data, file), '--sample', '100', '--json');
  record(`${file} has optimal paths`, report?.queries > 0 && report.wrong === 0, account);
}

/**
 * Runs the command line in English. `report` is its JSON, or null unless it succeeds and prints some.
 * @param {string[]} args
 */
function pathlab(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, 'out/main/cli.cjs'), ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  const report = status === 0 && stdout.startsWith('{') ? JSON.parse(stdout) : null;
  return { status, report, stderr, account: `Exit status ${status}\n${stdout}${stderr}` };
}

/**
 * @param {string} name
 * @param {boolean} passed
 * @param {string} detail Shown if it failed.
 */
function record(name, passed, detail) {
  checks++;
  if (passed) return console.log(`ok ${name}`);
  failed.push(name);
  console.error(`FAILED ${name}\n${detail}`);
}
