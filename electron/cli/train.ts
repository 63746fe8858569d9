import type { Command } from 'commander';
import { heuristicName } from '#shared/analysis/search-names';
import { formatCost, formatCount, formatShare } from '#shared/locales/numbers';
import { USUAL_SEED } from '#shared/search/heuristics/learned/model';
import { train, type TrainingReport } from '#shared/search/heuristics/learned/train';
import { Engine, finish } from '#shared/search/solve';
import { addMap, loadMap, warnOfNotes } from './load-map';
import { addNumber } from './search-flags';
import { EXIT, type Terminal } from './terminal';

interface Flags {
  seed?: number;
  json?: boolean;
}

export function addTrain(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addMap(program.command('train'), terminal).description(t('cli.train'));
  addNumber(command, 'seed', t('cli.train.seed'), { min: 0, max: 2 ** 32 - 1, whole: true });
  command.option('--json', t('cli.flag.json')).action(async (name: string, flags: Flags) => {
    const loaded = await loadMap(terminal, name, flags);
    warnOfNotes(terminal, name, loaded);
    const report = finish(train(new Engine(loaded.document.map), flags.seed ?? USUAL_SEED, () => {}));
    if (report.disagreements > 0) terminal.status = EXIT.unsolved;
    if (flags.json) terminal.json(report);
    else print(terminal, report);
  });
}

function print(terminal: Terminal, report: TrainingReport): void {
  const { t } = terminal;
  terminal.table([
    ['train.seed', String(report.seed)],
    ['train.time', terminal.milliseconds(report.trainingMs)],
    ['train.tables', t('train.megabytes', { size: formatCost(report.tableBytes / 1e6) })],
    ['train.queries', formatCount(report.queries)],
    ['train.disagreements', formatCount(report.disagreements)],
  ]);
  if (report.queries === 0) return terminal.say([{ key: 'train.noQueries' }]);
  const scores = [report.learned, report.default];
  terminal.streams.out('\n');
  terminal.grid([
    [t('query.heuristic'), heuristicName('learned', t), heuristicName(report.defaultHeuristic, t)],
    [t('train.meanError'), ...scores.map(({ meanError }) => formatShare(meanError))],
    [t('train.expanded'), ...scores.map(({ expanded }) => formatCount(expanded))],
    [t('train.searchTime'), ...scores.map(({ searchMs }) => terminal.milliseconds(searchMs))],
  ]);
}
