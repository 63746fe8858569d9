// Times the built command line, from its start to its end. `npm run bench:cli [-- PART…]`
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../driver';
import { dataPath, median, report, runParts } from './report';
import { millionEdges } from './steps';

const CLI = 'out/main/cli.cjs';
const folder = scratchFolder();

function node(...args: string[]): { ms: number; err: string } {
  const began = performance.now();
  // Extra certificates would slow both sides alike, and flatter the ratio.
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`);
  return { ms: performance.now() - began, err: stderr };
}

function start(): void {
  const rounds = Array.from({ length: 31 }, () => [node('-e', '0').ms, node(CLI, 'solve', 'romania').ms]);
  const [bare, ours] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  report('pathlab solve romania', ours, 'ms');
  report('pathlab solve romania, against node -e 0', ours / bare, '×', { atMost: 3 });
}

function commands(): void {
  const maps = {
    Romania: ['romania'],
    Berlin_0_1024: [dataPath('movingai', 'Berlin_0_1024.map'), '--from', '19,3', '--to', '1005,1002'],
    Andorra: [dataPath('roads', 'andorra.osm.gz'), '--from', '51110488', '--to', '53376953'],
  };
  for (const [name, [map, ...ends]] of Object.entries(maps)) {
    const calls = {
      info: ['info', map],
      solve: ['solve', map, ...ends],
      compare: ['compare', map, ...ends],
      audit: ['audit', map, ...ends.slice(2)],
      convert: ['convert', map, join(folder, 'a.pathlab')],
      'export a picture': ['export', map, join(folder, 'a.svg'), ...ends],
      'export a table': ['export', map, join(folder, 'a.csv'), ...ends],
      'bench 100 queries': ['bench', map, '--random', '100'],
      train: ['train', map],
    };
    for (const [call, args] of Object.entries(calls)) report(`${name}: ${call}`, node(CLI, ...args).ms, 'ms');
  }
}

function scaling(): void {
  writeFileSync(
    join(folder, 'peak.cjs'),
    "process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
  );
  const [small, large] = [224, 708].map((side) => {
    writeFileSync(join(folder, 'edges.csv'), millionEdges(side));
    const { ms, err } = node('-r', join(folder, 'peak.cjs'), CLI, 'info', join(folder, 'edges.csv'));
    return { ms, memory: Number(err.trim().split('\n').at(-1)) };
  });
  report('Ten times the edges: time', large.ms / small.ms, '×', { atMost: 12 });
  report('Ten times the edges: peak memory', large.memory / small.memory, '×', { atMost: 12 });
}

await runParts({ start, commands, scaling });
rmSync(folder, { recursive: true });
