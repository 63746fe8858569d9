import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { keepsPromise } from '#shared/analysis/scenario-check';
import { endsOf, readScenario, spread } from '#shared/formats/movingai/scenario';
import { formatCost, formatCount } from '#shared/locales/numbers';
import { Problem } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import type { Grid } from '#shared/maps/grid';
import { Engine, finish, solve } from '#shared/search/solve';
import { about, Failure } from './failure';
import { loadMap } from './load-map';
import { addNumber, addSearchFlags, settingsFrom, type SearchFlags } from './search-flags';
import { EXIT, type Terminal } from './terminal';

const WRONG_SHOWN = 10;

interface Flags extends SearchFlags {
  map?: string;
  sample?: number;
  json?: boolean;
}

export function addBench(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = program
    .command('bench')
    .description(t('cli.bench'))
    .argument('<FILE.scen>', t('cli.bench.file'))
    .option('--map <MAP>', t('cli.flag.map'));
  addNumber(command, 'sample', t('cli.flag.sample'), { min: 1, max: 1_000_000_000, whole: true });
  addSearchFlags(command, t);
  command
    .option('--json', t('cli.flag.json'))
    .action((file: string, flags: Flags) => runBench(terminal, file, flags));
}

async function runBench(terminal: Terminal, file: string, flags: Flags): Promise<void> {
  const began = performance.now();
  const { readBytes } = await import('../files/read-map-file');
  const queries = spread(await about(file, async () => readScenario(await readBytes(file))), flags.sample);
  const settings = settingsFrom(flags);
  const totals = { queries: queries.length, wrong: 0, expanded: 0, setupMs: 0, searchMs: 0, wallMs: 0 };
  const mistakes: Message[] = [];

  for (const name of new Set(queries.map(({ map }) => map))) {
    const grid = await loadGrid(terminal, flags.map ?? findMap(file, name));
    const engine = new Engine(grid);
    for (const query of queries.filter(({ map }) => map === name)) {
      const { line, optimalCost } = query;
      const ends = await about(`${file}:${line}`, () => endsOf(grid, query));
      const result = finish(solve(engine, ends, settings, { check: false }));
      const { cost, expanded, setupMs, searchMs } = result;
      totals.expanded += expanded;
      totals.setupMs += setupMs;
      totals.searchMs += searchMs;
      if (keepsPromise(engine, settings, result, optimalCost)) continue;
      mistakes.push({
        key: 'cli.wrong',
        values: { line, cost: formatCost(cost ?? Infinity), expected: optimalCost },
      });
    }
  }
  totals.wrong = mistakes.length;
  totals.wallMs = performance.now() - began;
  if (totals.wrong > 0) terminal.status = EXIT.unsolved;

  if (flags.json) return terminal.json(totals);
  terminal.table([
    ['cli.row.algorithm', terminal.t(`algorithm.${settings.algorithm}`)],
    ['cli.row.queries', formatCount(totals.queries)],
    ['cli.row.wrong', formatCount(totals.wrong)],
    ['cli.row.expanded', formatCount(totals.expanded)],
    ['cli.row.setup', terminal.milliseconds(totals.setupMs)],
    ['cli.row.search', terminal.milliseconds(totals.searchMs)],
    ['cli.row.wall', terminal.milliseconds(totals.wallMs)],
  ]);
  for (const mistake of mistakes.slice(0, WRONG_SHOWN)) terminal.say([mistake]);
}

function findMap(scenario: string, name: string): string {
  const path = join(dirname(scenario), name);
  if (!existsSync(path)) throw new Failure(scenario, new Problem('cli.noMapBeside', { name }));
  return path;
}

/** With the rules of movement that a scenario's lengths assume, whatever the map was saved with. */
async function loadGrid(terminal: Terminal, name: string): Promise<Grid> {
  const { map } = (await loadMap(terminal, name)).document;
  if (map.kind !== 'grid') throw new Failure(name, new Problem('cli.benchOnGraph'));
  return { ...map, moves: '8', radius: 0, diagonal: Math.SQRT2, coordinates: 'x-y' };
}
