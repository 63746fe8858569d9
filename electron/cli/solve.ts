import type { Command } from 'commander';
import { formatCost, formatCount } from '#shared/locales/numbers';
import { Problem } from '#shared/locales/problem';
import type { AnyMap, MapDocument, Query } from '#shared/maps/document';
import { cellPoint, MOVES, type Moves } from '#shared/maps/grid';
import { findPlace, placeName } from '#shared/maps/places';
import type { SearchSettings } from '#shared/search/settings';
import { Engine, finish, solve, type Result } from '#shared/search/solve';
import { TraceRecorder } from '#shared/trace/recorder';
import { Trace } from '#shared/trace/trace';
import { addMap, loadMap, warnOfNotes } from './load-map';
import { addChoice, addSearchFlags, flagFor, settingsFrom, type SearchFlags } from './search-flags';
import { EXIT, type Row, type Terminal } from './terminal';

interface Flags extends SearchFlags {
  from?: string;
  to?: string[];
  moves?: Moves;
  steps?: boolean;
  json?: boolean;
}

export function addSolve(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addMap(program.command('solve'), terminal)
    .description(t('cli.solve'))

    .option('--from <NODE>', t('cli.flag.from'))
    .option('--to <NODE>', t('cli.flag.to'), (goal, goals: string[] = []) => [...goals, goal]);
  addChoice(command, 'moves', t('cli.flag.moves'), MOVES);
  addSearchFlags(command, t);
  command
    .option('--steps', t('cli.flag.steps'))
    .option('--json', t('cli.flag.json'))
    .action((name: string, flags: Flags) => runSolve(terminal, name, flags));
}

async function runSolve(terminal: Terminal, name: string, flags: Flags): Promise<void> {
  const loaded = await loadMap(terminal, name, flags);
  const { map } = loaded.document;
  if (map.kind === 'grid') Object.assign(map, { coordinates: 'x-y', moves: flags.moves ?? map.moves });
  else if (flags.moves) throw new Problem('cli.movesOnGraph');

  const settings = settingsFrom(flags, loaded.document.search);
  const recorder = flags.steps ? new TraceRecorder() : undefined;
  const result = finish(solve(new Engine(map), queryFrom(loaded.document, flags), settings, { recorder }));
  const steps = recorder && Trace.of(recorder).expandedInOrder();

  warnOfNotes(terminal, name, loaded);
  if (recorder?.full) terminal.warn([{ key: 'cli.stepsCut' }]);
  if (flags.json) terminal.json(resultJson(map, result, steps));
  else terminal.table(resultRows(terminal, map, settings, result, steps));
  if (result.status !== 'found') terminal.status = EXIT.unsolved;
}

function queryFrom({ map, query }: MapDocument, { from, to }: Flags): Query {
  const start = from === undefined ? query.start : findPlace(map, from);
  const goals = to ? [...new Set(to.map((goal) => findPlace(map, goal)))] : query.goals;
  if (start === null) throw new Problem('cli.noStart');
  if (goals.length === 0) throw new Problem('cli.noGoal');
  return { start, goals };
}

function resultJson(map: AnyMap, result: Result, steps?: number[]): object {
  const { status, path, cost, optimal, expanded, generated, searchMs } = result;
  const node = (place: number): unknown =>
    map.kind === 'graph' ? placeName(map, place) : cellPoint(map, place);
  return {
    status,
    path: path.map(node),
    cost,
    optimal,
    expanded,
    generated,
    searchMs,
    expandedInOrder: steps?.map(node),
  };
}

function resultRows(
  terminal: Terminal,
  map: AnyMap,
  settings: SearchSettings,
  result: Result,
  steps?: number[],
): Row[] {
  const { t } = terminal;
  const { status, path, cost, optimal, bestCost } = result;
  const names = (places: number[]): string[] => places.map((place) => placeName(map, place));
  const rows: Row[] = [
    ['cli.row.algorithm', t(`algorithm.${settings.algorithm}`)],
    [
      'cli.row.result',
      result.raise
        ? t('cli.status.short', { flag: flagFor(result.raise) })
        : t(`cli.status.${status as 'found' | 'no-path'}`),
    ],
  ];
  if (cost !== null) {
    rows.push(
      ['cli.row.path', names(path).join(' → ')],
      ['cli.row.cost', formatCost(cost)],
      ['cli.row.edges', formatCount(path.length - 1)],
    );
  }
  if (optimal !== null && bestCost !== null) {
    rows.push([
      'cli.row.optimal',
      optimal ? t('cli.optimal') : t('cli.notOptimal', { cost: formatCost(bestCost) }),
    ]);
  }
  rows.push(
    ['cli.row.expanded', formatCount(result.expanded)],
    ['cli.row.generated', formatCount(result.generated)],
    ['cli.row.search', terminal.milliseconds(result.searchMs)],
  );
  if (steps) rows.push(['cli.row.order', names(steps).join(map.kind === 'graph' ? ', ' : '  ')]);
  return rows;
}
