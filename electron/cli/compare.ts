import type { Command } from 'commander';
import { BASIC_FOUR, medianTimes, peakFrontier } from '#shared/analysis/comparison';
import { comparisonTable, type Measured } from '#shared/analysis/comparison-table';
import { distinctNames } from '#shared/analysis/search-names';
import { resultJson } from '#shared/export/result-json';
import type { AlgorithmId } from '#shared/search/settings';
import { Engine, finish, solve } from '#shared/search/solve';
import { TraceRecorder } from '#shared/trace/recorder';
import { Trace } from '#shared/trace/trace';
import { addQuery, loadQuery, type QueryFlags } from './query-flags';
import { addSearchFlags, severalSettingsFrom, type SearchFlags } from './search-flags';
import { EXIT, type Terminal } from './terminal';

interface Flags extends Omit<SearchFlags, 'algorithm'>, QueryFlags {
  algorithm?: AlgorithmId[];
  json?: boolean;
}

export function addCompare(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addQuery(program.command('compare'), terminal).description(t('cli.compare'));
  addSearchFlags(command, t, true);
  command
    .option('--json', t('cli.flag.json'))
    .action((name: string, flags: Flags) => runCompare(terminal, name, flags));
}

async function runCompare(terminal: Terminal, name: string, flags: Flags): Promise<void> {
  const document = await loadQuery(terminal, name, flags);
  const { map, query } = document;
  const searches = severalSettingsFrom(flags, flags.algorithm ?? BASIC_FOUR, document.search);
  const names = distinctNames(map.kind, searches, terminal.t);
  const engine = new Engine(map);
  const times = finish(medianTimes(engine, query, searches));
  const runs = searches.map((search, i): Measured => {
    const recorder = new TraceRecorder();
    const result = { ...finish(solve(engine, query, search, { recorder })), searchMs: times[i] };
    return {
      name: names[i],
      result,
      peak: recorder.full ? null : finish(peakFrontier(Trace.of(recorder))),
      medianMs: times[i],
    };
  });
  if (runs.every(({ result }) => result.status !== 'found')) terminal.status = EXIT.unsolved;
  if (flags.json)
    terminal.json(
      runs.map(({ result, peak }, i) => ({
        algorithm: searches[i].algorithm,
        ...resultJson(document, result),
        peakFrontier: peak,
      })),
    );
  else terminal.grid(comparisonTable(runs, map, terminal.t));
}
