// Times the built `pathlab bench` on one thread and on two, and checks that the answers are the same.
// `npm run build && node build/run-script.mjs e2e/bench/batch.ts [PART…]`
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { dataPath, median, report, runParts } from './report';
import { geometricMean, SEVEN } from './timing';

const ROUNDS = 3;
/** The whole of most scenarios. */
const SAMPLE = 2000;
const TARGET = { atLeast: 1.7 };

const folder = mkdtempSync(join(tmpdir(), 'pathlab-batch-'));

/** `ms` is the whole process, from Node's start to its exit. A wrong answer makes it exit with 1, which throws. */
function bench(args: string[], threads: number): { ms: number; searchMs: number; answers: string } {
  const csv = join(folder, 'runs.csv');
  const call = ['out/main/cli.cjs', 'bench', ...args, '--threads', `${threads}`, '--csv', csv, '--json'];
  const began = performance.now();
  const { searchMs } = JSON.parse(execFileSync(process.execPath, call, { encoding: 'utf8' }));
  const ms = performance.now() - began;
  const { data } = Papa.parse<object>(readFileSync(csv, 'utf8'), { header: true });
  return { ms, searchMs, answers: JSON.stringify(data.map((row) => ({ ...row, searchMs: null }))) };
}

/** One thread and two take turns, so that neither has a slow spell to itself. */
function speedUp(name: string, args: string[]): number {
  const rounds = Array.from({ length: ROUNDS }, () => [bench(args, 1), bench(args, 2)]);
  if (new Set(rounds.flat().map(({ answers }) => answers)).size > 1)
    throw new Error(`${name}: the answers differ`);
  const medians = (key: 'ms' | 'searchMs') => [0, 1].map((i) => median(rounds.map((round) => round[i][key])));
  const [[one, two], [alone, together]] = [medians('ms'), medians('searchMs')];
  report(`  ${name}: ${one.toFixed(0)} ms on one thread, ${two.toFixed(0)} ms on two`, one / two, '×');
  report('    search time of both threads against that of one', together / alone, '×');
  report('    outside the searches, on two threads', two - together / 2, 'ms');
  return one / two;
}

function scenarios() {
  const ratios = SEVEN.map((name) =>
    speedUp(name, [dataPath('movingai', `${name}.map.scen`), '--sample', `${SAMPLE}`]),
  );
  report(`Two threads, up to ${SAMPLE} A* queries a map, geometric mean`, geometricMean(ratios), '×', TARGET);
}

function whole() {
  const name = 'AR0011SR';
  const ratio = speedUp(name, [dataPath('movingai', `${name}.map.scen`), '--algorithm', 'dijkstra']);
  report('Two threads, Dijkstra on a whole scenario', ratio, '×', TARGET);
}

function random() {
  const name = 'Aftershock';
  const ratio = speedUp(name, [dataPath('movingai', `${name}.map`), '--random', '5000']);
  report('Two threads, 5,000 random A* queries', ratio, '×', TARGET);
}

try {
  report('Cores', availableParallelism(), '');
  await runParts({ scenarios, whole, random });
} finally {
  rmSync(folder, { recursive: true });
}
