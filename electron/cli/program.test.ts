import { existsSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '#shared/maps/limits';
import { run } from './program';

const folder = mkdtempSync(join(tmpdir(), 'pathlab-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string, mode?: number): string {
  writeFileSync(join(folder, name), text, { mode });
  return join(folder, name);
}

async function pathlab(args: string[], env = {}) {
  const printed = { out: '', err: '' };
  const status = await run(args, {
    env,
    out: (text) => (printed.out += text),
    err: (text) => (printed.err += text),
  });
  return { status, ...printed };
}

async function json(...args: string[]) {
  const { status, out } = await pathlab([...args, '--json']);
  return { exit: status, ...JSON.parse(out) };
}

const ROMANIA = 'shared/cases/romania.py';
const GRID = file('grid.py', 'grid = [[0, 0, 0], [0, 1, 1], [0, 1, 0]]\nstart = (2, 0)\nend = (0, 2)');
const MAP = file('den.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n..@\n');
const scenario = (name: string, ...queries: string[]) =>
  file(name, `version 1\n${queries.map((query) => `0 ${query}\n`).join('')}`);

describe('solve', () => {
  test('prints exactly the documented fields', async () => {
    expect(await json('solve', 'romania', '--steps')).toEqual({
      exit: 0,
      status: 'found',
      path: ['Arad', 'Sibiu', 'Rimnicu Vilcea', 'Pitesti', 'Bucharest'],
      cost: 418,
      optimal: true,
      expanded: 5,
      generated: expect.any(Number),
      searchMs: expect.any(Number),
      expandedInOrder: ['Arad', 'Sibiu', 'Rimnicu Vilcea', 'Fagaras', 'Pitesti'],
    });
  });

  test('takes ends, an algorithm and rules from flags', async () => {
    const bfs = ['solve', ROMANIA, '--from', 'arad', '--algorithm', 'bfs'];
    expect(await json(...bfs)).toMatchObject({ cost: 450, optimal: false, expanded: 8 });
    expect((await json(...bfs, '--goal-test', 'generation')).expanded).toBeLessThan(8);
    expect((await json(...bfs, '--to', 'Iasi', '--to', 'Lugoj')).path.at(-1)).toBe('Lugoj');
  });

  test('reads and prints cells as x,y even for a matrix', async () => {
    expect((await json('solve', GRID, '--to', '1,0', '--moves', '8-cut')).path).toEqual([
      [0, 2],
      [0, 1],
      [1, 0],
    ]);
    expect((await pathlab(['solve', GRID])).out).toContain('0,2 → 0,1 → 0,0 → 1,0 → 2,0');
  });

  test('exits with 1 when there is no path, or at the limit', async () => {
    expect(await json('solve', GRID, '--to', '2,2')).toMatchObject({
      exit: 1,
      status: 'no-path',
      path: [],
      cost: null,
    });
    const endless = ['--algorithm', 'dfs', '--pruning', 'none', '--budget', '50'];
    expect(await json('solve', 'romania', ...endless)).toMatchObject({ exit: 1, status: 'limit' });
  });

  test('says on standard error what it ignored', async () => {
    const map = file('extra.py', "g = {'A': ['B'], 'B': []}\ncolour = 'red'");
    const { status, err } = await pathlab(['solve', map, '--from', 'A', '--to', 'B', '--json']);
    expect([status, err]).toEqual([0, expect.stringContaining('Ignored: colour.')]);
  });

  test('speaks the language of the locale', async () => {
    expect((await pathlab(['solve', 'romania'], { LANG: 'zh_CN.UTF-8' })).out).toMatch(/^代价 +418$/m);
    expect((await pathlab(['solve', 'romania'], { LANG: 'zh_CN.UTF-8', LC_ALL: 'C' })).out).toMatch(
      /^Cost +418$/m,
    );
  });
});

test('info counts a graph and a grid', async () => {
  expect(await json('info', ROMANIA)).toEqual({ exit: 0, kind: 'graph', nodes: 20, edges: 23 });
  expect(await json('info', MAP)).toEqual({ exit: 0, kind: 'grid', width: 3, height: 2, walls: 1 });
  expect((await pathlab(['info', MAP])).out).toMatch(/^Walls +1$/m);
});

describe('convert', () => {
  test.each(['romania.pathlab', 'romania.py'])('writes a %s that still costs 418', async (name) => {
    expect((await pathlab(['convert', 'romania', join(folder, name)])).status).toBe(0);
    expect((await json('solve', join(folder, name))).cost).toBe(418);
  });

  test('says what was left out, and leaves the old file alone when it fails', async () => {
    const out = join(folder, 'converted.map');
    expect((await pathlab(['convert', GRID, out])).out).toContain('The start and goals were left out.');
    expect((await pathlab(['convert', 'romania', out])).status).toBe(2);
    expect(readFileSync(out, 'utf8')).toContain('...\n.@@\n.@.\n');
  });
});

describe('bench', () => {
  const [right, wrong] = ['maps/den.map 3 2 0 1 2 0 2.41', 'maps/den.map 3 2 0 0 2 0 2.02'];

  test('finds the map beside the scenario, and allows for rounded lengths', async () => {
    const time = expect.any(Number);
    const totals = {
      exit: 0,
      queries: 2,
      wrong: 0,
      expanded: 4,
      setupMs: time,
      searchMs: time,
      wallMs: time,
    };
    expect(await json('bench', scenario('right.scen', right, right))).toEqual(totals);
  });

  test('names a wrong query and exits with 1, and samples evenly', async () => {
    const mixed = scenario('mixed.scen', wrong, right, wrong, wrong, right, wrong);
    expect(await pathlab(['bench', mixed])).toMatchObject({
      status: 1,
      out: expect.stringContaining('Line 2:'),
    });
    expect(await json('bench', mixed, '--sample', '2')).toMatchObject({ exit: 0, queries: 2, wrong: 0 });
  });
});

describe('bad input exits with 2 and one line', () => {
  const huge = file('huge.map', '');
  truncateSync(huge, MAX_FILE_BYTES + 1);

  test.each([
    [['solve'], 'MAP is missing'],
    [['solve', 'romania', '--fast'], 'no option --fast'],
    [['solve', 'romania', '--from'], 'needs a value'],
    [['solve', 'romania', '--to', 'Rimnicu', 'Vilcea'], 'Put quotes'],
    [['solve', 'romania', '--algorithm', 'magic'], 'bfs, dfs'],
    [['solve', 'romania', '--budget', '1.5'], 'whole number'],
    [['solve', 'romania', '--moves', '8'], 'is for grids'],
    [['solve', 'romania', '--to', 'Paris\n'], 'No node is named “Paris'],
    [['solve', ROMANIA], '--from'],
    [['solve', GRID, '--from', '2,1'], 'The start, 2,1, is in a wall'],
    [['solve', 'rumania'], 'rumania: No example'],
    [['info', 'absent.map'], 'absent.map: The file or its folder does not exist'],
    [['info', folder], 'That is a folder'],
    [['info', huge], 'larger than 500 MB'],
    [['convert', 'romania', join(folder, 'a.doc')], 'a.doc: This is not a kind of file'],
    [['bench', scenario('lost.scen', 'lost.map 3 2 0 0 1 0 1')], '--map'],
    [
      ['bench', scenario('size.scen', 'lost.map 9 9 0 0 1 0 1'), '--map', MAP],
      'size.scen:2: Line 2 is for a map of 9 × 9',
    ],
    [['slove', 'romania'], 'slove: There is no such file or command'],
  ])('%j', async (args, cause) => {
    const { status, out, err } = await pathlab(args);
    expect([status, out, err.split('\n')]).toEqual([2, '', [expect.stringContaining(cause), '']]);
  });
});

test('help exits with 0, in the language of the locale', async () => {
  const help = await pathlab(['solve', '--help'], { LC_MESSAGES: 'zh_CN' });
  expect(help).toMatchObject({ status: 0, out: expect.stringMatching(/^用法.*--goal-test/s) });
});

describe.runIf(process.platform === 'linux')('with no subcommand', () => {
  const record = join(folder, 'arguments');
  const PATHLAB_ELECTRON = file('electron', `#!/bin/sh\nprintf '%s\\n' "$@" > '${record}'\n`, 0o755);

  test('a missing display is named, and nothing is started', async () => {
    expect(await pathlab([], { PATHLAB_ELECTRON })).toMatchObject({
      status: 2,
      err: expect.stringContaining('no display'),
    });
    expect(existsSync(record)).toBe(false);
  });

  test('Electron is started on the package and the files', async () => {
    expect((await pathlab([ROMANIA], { PATHLAB_ELECTRON, DISPLAY: 'unused' })).status).toBe(0);
    const args = readFileSync(record, 'utf8').trim().split('\n');
    expect([args[0], args.at(-1)]).toEqual([resolve('.'), resolve(ROMANIA)]);
  });
});

test('compare lists the four basic searches, or those named', async () => {
  const costs = async (...flags) =>
    JSON.parse((await pathlab(['compare', 'romania', '--json', ...flags])).out).map(
      ({ algorithm, cost }) => `${algorithm} ${cost}`,
    );
  expect(await costs()).toEqual(['bfs 450', 'dfs 607', 'greedy 450', 'astar 418']);
  expect(await costs('--algorithm', 'dijkstra', '--algorithm', 'weighted-astar', '--weight', '1')).toEqual([
    'dijkstra 418',
    'weighted-astar 418',
  ]);
  expect((await pathlab(['compare', 'romania'])).out).toMatch(/^A\* +418 +optimal +4 +5 /m);
});

test('audit lists what overestimates and what is inconsistent', async () => {
  expect(await json('audit', 'romania')).toEqual({
    exit: 0,
    admissible: true,
    consistent: true,
    overestimates: [],
    inconsistentEdges: [],
  });
  expect(await json('audit', 'overestimate')).toMatchObject({
    admissible: false,
    overestimates: [{ node: 'B', h: 12, trueCost: 5 }],
    inconsistentEdges: [
      { from: 'B', to: 'S' },
      { from: 'B', to: 'C' },
    ],
  });
});

test.each([
  ['svg', ['--step', '4', '--theme', 'dark'], 'Step 4 of 6'],
  ['md', [], '| 6 | Bucharest (goal) |'],
  ['tex', [], '6 & Bucharest (goal) &'],
  ['csv', [], '6,Bucharest (goal),'],
  ['csv', ['--path'], ',418\r\n'],
  ['json', [], '"cost":418'],
])('export writes .%s %j', async (extension, flags, part) => {
  const path = join(folder, `exported.${extension}`);
  expect((await pathlab(['export', 'romania', path, ...flags])).status).toBe(0);
  expect(readFileSync(path, 'utf8')).toContain(part);
});
