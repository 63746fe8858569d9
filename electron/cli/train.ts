import type { Command } from 'commander';
import { trainingFacts, trainingScores } from '#shared/analysis/training-views';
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
  terminal.table([['train.seed', String(report.seed)], ...trainingFacts(report, terminal.t)]);
  if (report.queries === 0) return terminal.say([{ key: 'train.noQueries' }]);
  terminal.streams.out('\n');
  terminal.grid(trainingScores(report, terminal.t));
}
