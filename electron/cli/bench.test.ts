import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { run } from './program';

const folder = mkdtempSync(join(tmpdir(), 'pathlab-bench-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function bench(...args: string[]) {
  const printed = { out: '', err: '' };
  const status = await run(['bench', ...args], {
    env: {},
    out: (text) => (printed.out += text),
    err: (text) => (printed.err += text),
  });
  return { status, ...printed };
}

/** The totals, and the rows without their times. */
async function answers(...args: string[]) {
  const csv = join(folder, 'runs.csv');
  const { status, out } = await bench(...args, '--json', '--csv', csv);
  const { data } = Papa.parse(readFileSync(csv, 'utf8'), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  return { status, totals: JSON.parse(out), rows: data.map((row) => ({ ...row, searchMs: 0 })) };
}

file('den.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n..@\n');
file('hall.map', 'type octile\nheight 1\nwidth 5\nmap\n.....\n');
const WALLS = file('walls.map', 'type octile\nheight 1\nwidth 3\nmap\n.@.\n');
const SCENARIO = file(
  'two.scen',
  'version 1\n0 den.map 3 2 0 1 2 0 2.41\n0 hall.map 5 1 0 0 4 0 3\n0 den.map 3 2 0 0 2 0 2\n',
);

test('threads share a scenario for two maps, and one CSV holds both', async () => {
  const { status, totals, rows } = await answers(SCENARIO, '--threads', '2');
  const time = expect.any(Number);
  expect(status).toBe(1);
  expect(totals).toEqual({ queries: 3, wrong: 1, expanded: 8, setupMs: time, searchMs: time, wallMs: time });
  expect(rows).toMatchObject([
    { line: 2, startX: 0, startY: 1, edges: 2, wrong: 0 },
    { line: 4, cost: 2, wrong: 0 },
    { line: 3, cost: 4, knownCost: 3, wrong: 1 },
  ]);
});

test('random queries follow the seed, and not the threads', async () => {
  const random = ['romania', '--random', '40'];
  const { status, totals, rows } = await answers(...random);
  expect([status, totals.queries, totals.wrong]).toEqual([0, 40, 0]);
  expect(totals.expanded).toBe(rows.reduce((sum, { expanded }) => sum + expanded, 0));
  expect((await answers(...random, '--seed', '1', '--threads', '2')).rows).toEqual(rows);
  expect((await answers(...random, '--seed', '2')).rows).not.toEqual(rows);
});

test('a random query whose path is missed is wrong', async () => {
  expect(await bench('romania', '--random', '9', '--algorithm', 'dls', '--depth-limit', '1')).toMatchObject({
    status: 1,
    out: expect.stringContaining('No path was found from'),
  });
});

test('the totals outlive a CSV that cannot be written', async () => {
  const { status, out, err } = await bench('romania', '--random', '2', '--json', '--csv', folder);
  expect([status, JSON.parse(out).queries, err]).toEqual([2, 2, expect.stringContaining(`${folder}: `)]);
});

test.each([
  [[SCENARIO, '--threads', '0'], 'whole number from 1 to 64'],
  [[SCENARIO, '--seed', '3'], 'Add --random'],
  [['romania', '--random', '5', '--sample', '2'], '--sample is for a scenario'],
  [[WALLS, '--random', '5'], 'walls.map: No two places'],
  [['romania', '--random', '5', '--algorithm', 'jps'], 'grid'],
])('%j is bad input', async (args, cause) => {
  const { status, out, err } = await bench(...args);
  expect([status, out, err.split('\n')]).toEqual([2, '', [expect.stringContaining(cause), '']]);
});
