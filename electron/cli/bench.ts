import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { FOUND, MOST_THREADS, type Batch, type BatchResults } from '#shared/batch/batch';
import { csvRows } from '#shared/batch/csv-rows';
import { MOST_RANDOM_QUERIES, randomQueries } from '#shared/batch/random-queries';
import { SCENARIO_RULES, scenarioQueries } from '#shared/batch/scenario-queries';
import { readScenario, spread } from '#shared/formats/movingai/scenario';
import { formatCost, formatCount } from '#shared/locales/numbers';
import { Problem } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import type { AnyMap } from '#shared/maps/document';
import type { Grid } from '#shared/maps/grid';
import { placeName } from '#shared/maps/places';
import { Engine, finish } from '#shared/search/solve';
import { about, Failure } from './failure';
import { addMap, loadMap, warnOfNotes } from './load-map';
import { addNumber, addSearchFlags, flagFor, settingsFrom, type SearchFlags } from './search-flags';
import { EXIT, type Terminal } from './terminal';

const WRONG_SHOWN = 10;

interface Flags extends SearchFlags {
  map?: string;
  sample?: number;
  random?: number;
  seed?: number;
  threads?: number;
  csv?: string;
  json?: boolean;
}

/** The queries for one map, with the one search: a run's index is therefore its query's. */
interface Part extends Batch {
  map: AnyMap;
}

export function addBench(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addMap(program.command('bench'), terminal, '<FILE>')
    .description(t('batch.cli.about'))
    .option('--map <MAP>', t('cli.flag.map'));
  command.registeredArguments[0].description = t('batch.cli.file');
  addNumber(command, 'sample', t('cli.flag.sample'), { min: 1, max: 1_000_000_000, whole: true });
  addNumber(command, 'random', t('batch.cli.random'), { min: 1, max: MOST_RANDOM_QUERIES, whole: true });
  addNumber(command, 'seed', t('batch.cli.seed'), { min: 0, max: 2 ** 32 - 1, whole: true });
  addNumber(command, 'threads', t('batch.cli.threads'), { min: 1, max: MOST_THREADS, whole: true });
  addSearchFlags(command, t);
  command
    .option('--csv <FILE>', t('batch.cli.csv'))
    .option('--json', t('cli.flag.json'))
    .action((file: string, flags: Flags) => runBench(terminal, file, flags));
}

async function runBench(terminal: Terminal, file: string, flags: Flags): Promise<void> {
  const began = performance.now();
  const { runBatch } = await import('../batch/run-batch');
  const finished: [AnyMap, BatchResults][] = [];
  for await (const part of (flags.random ? randomParts : scenarioParts)(terminal, file, flags))
    finished.push([part.map, await runBatch({ ...part, threads: flags.threads })]);

  const total = (column: 'expanded' | 'setupMs' | 'searchMs'): number =>
    finished.reduce((sum, [, { runs }]) => runs[column].reduce((sum, value) => sum + value, sum), 0);
  const mistakes = finished.flatMap(([map, results]) => mistakesIn(map, results));
  const totals = {
    queries: finished.reduce((sum, [, { queries }]) => sum + queries.start.length, 0),
    wrong: mistakes.length,
    expanded: total('expanded'),
    setupMs: total('setupMs'),
    searchMs: total('searchMs'),
    wallMs: performance.now() - began,
  };
  if (totals.wrong > 0) terminal.status = EXIT.unsolved;

  if (flags.json) terminal.json(totals);
  else {
    terminal.table([
      ['cli.row.algorithm', terminal.t(`algorithm.${finished[0][1].searches[0].algorithm}`)],
      ['cli.row.queries', formatCount(totals.queries)],
      ['cli.row.wrong', formatCount(totals.wrong)],
      ['cli.row.expanded', formatCount(totals.expanded)],
      ['cli.row.setup', terminal.milliseconds(totals.setupMs)],
      ['cli.row.search', terminal.milliseconds(totals.searchMs)],
      ['cli.row.wall', terminal.milliseconds(totals.wallMs)],
    ]);
    for (const mistake of mistakes.slice(0, WRONG_SHOWN)) terminal.say([mistake]);
  }
  // Last, so that a file that cannot be written does not lose the totals of a long run.
  if (flags.csv !== undefined) await saveCsv(terminal, flags.csv, finished);
}

async function* randomParts(terminal: Terminal, name: string, flags: Flags): AsyncGenerator<Part> {
  const misplaced = (['map', 'sample'] as const).find((flag) => flags[flag] !== undefined);
  if (misplaced) throw new Problem('batch.cli.forScenario', { flag: flagFor(misplaced) });
  const loaded = await loadMap(terminal, name, flags);
  const { map, search } = loaded.document;
  if (map.kind === 'grid') map.coordinates = 'x-y';
  const searches = [settingsFrom(flags, search)];
  const queries = await about(name, () =>
    finish(randomQueries(new Engine(map), flags.random!, flags.seed ?? 1)),
  );
  warnOfNotes(terminal, name, loaded);
  yield { map, queries, searches };
}

async function* scenarioParts(terminal: Terminal, file: string, flags: Flags): AsyncGenerator<Part> {
  if (flags.seed !== undefined) throw new Problem('batch.cli.forRandom', { flag: flagFor('seed') });
  const { readBytes } = await import('../files/read-map-file');
  const scenario = spread(await about(file, async () => readScenario(await readBytes(file))), flags.sample);
  const searches = [settingsFrom(flags)];
  for (const name of new Set(scenario.map(({ map }) => map))) {
    const map = await loadGrid(terminal, flags.map ?? findMap(file, name), flags);
    try {
      yield { map, queries: scenarioQueries(map, scenario, name), searches };
    } catch (error) {
      throw error instanceof Problem ? new Failure(`${file}:${error.values.line}`, error) : error;
    }
  }
}

function findMap(scenario: string, name: string): string {
  const path = join(dirname(scenario), name);
  if (!existsSync(path)) throw new Failure(scenario, new Problem('cli.noMapBeside', { name }));
  return path;
}

/** With the rules of movement that a scenario's lengths assume, whatever the map was saved with. */
async function loadGrid(terminal: Terminal, name: string, flags: Flags): Promise<Grid> {
  const { map } = (await loadMap(terminal, name, flags)).document;
  if (map.kind !== 'grid') throw new Failure(name, new Problem('cli.benchOnGraph'));
  return { ...map, ...SCENARIO_RULES, coordinates: 'x-y' };
}

/** All that is known of a random query is that it has a path. */
function mistakesIn(map: AnyMap, { queries, runs }: BatchResults): Message[] {
  const { start, goal, line, knownCost } = queries;
  return [...start.keys()]
    .filter((query) => runs.wrong[query] || runs.status[query] !== FOUND)
    .map((query): Message => {
      if (!line || !knownCost) {
        const values = { start: placeName(map, start[query]), goal: placeName(map, goal[query]) };
        return { key: 'batch.cli.unsolved', values };
      }
      const cost = formatCost(runs.status[query] === FOUND ? runs.cost[query] : Infinity);
      return { key: 'cli.wrong', values: { line: line[query], cost, expected: knownCost[query] } };
    });
}

async function saveCsv({ t }: Terminal, path: string, finished: [AnyMap, BatchResults][]): Promise<void> {
  const { writeCsv } = await import('#shared/formats/table/write-csv');
  const { writeWhole } = await import('../files/write-whole');
  const rows = finished.flatMap(([map, results], part) => csvRows(map, results, t).slice(part > 0 ? 1 : 0));
  await about(path, () => writeWhole(path, writeCsv(rows)));
}
