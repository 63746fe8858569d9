import type { Command } from 'commander';
import { diagnose } from '#shared/analysis/diagnosis';
import { placeJson, resultJson } from '#shared/export/result-json';
import { formatCost, formatCount } from '#shared/locales/numbers';
import type { MapDocument } from '#shared/maps/document';
import { worldLength } from '#shared/maps/frame';
import { placeName } from '#shared/maps/places';
import type { SearchSettings } from '#shared/search/settings';
import { Engine, finish, solve, type Result } from '#shared/search/solve';
import { TraceRecorder } from '#shared/trace/recorder';
import { Trace } from '#shared/trace/trace';
import { addQuery, loadQuery, type QueryFlags } from './query-flags';
import { addSearchFlags, flagFor, settingsFrom, type SearchFlags } from './search-flags';
import { EXIT, type Row, type Terminal } from './terminal';

interface Flags extends SearchFlags, QueryFlags {
  steps?: boolean;
  json?: boolean;
}

export function addSolve(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addQuery(program.command('solve'), terminal).description(t('cli.solve'));
  addSearchFlags(command, t);
  command
    .option('--steps', t('cli.flag.steps'))
    .option('--json', t('cli.flag.json'))
    .action((name: string, flags: Flags) => runSolve(terminal, name, flags));
}

async function runSolve(terminal: Terminal, name: string, flags: Flags): Promise<void> {
  const document = await loadQuery(terminal, name, flags);
  const { map, query } = document;
  const settings = settingsFrom(flags, document.search);
  const engine = new Engine(map);
  const recorder = flags.steps ? new TraceRecorder() : undefined;
  const result = finish(solve(engine, query, settings, { recorder }));
  const steps = recorder && Trace.of(recorder).expandedInOrder();

  if (recorder?.full) terminal.warn([{ key: 'cli.stepsCut' }]);
  if (result.status !== 'found') terminal.status = EXIT.unsolved;
  if (flags.json)
    return terminal.json({
      ...resultJson(document, result),
      expandedInOrder: steps?.map((place) => placeJson(map, place)),
    });
  terminal.table(resultRows(terminal, document, settings, result, steps));
  terminal.say(finish(diagnose(engine, document, settings, result))?.why ?? []);
}

function resultRows(
  terminal: Terminal,
  { map, frame }: MapDocument,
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
    if (frame && map.kind === 'grid')
      rows.push(['cli.row.length', `${formatCost(worldLength(map, frame, path))} ${frame.unit}`]);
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
