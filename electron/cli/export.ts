import type { Command } from 'commander';
import { diagnose, diagnosisFindings } from '#shared/analysis/diagnosis';
import { algorithmName } from '#shared/analysis/search-names';
import { EXPORTS, type ExtensionOf } from '#shared/export/kinds';
import { mapContent, searchCaption } from '#shared/export/map-content';
import { PAPER_IDS, PAPERS, type Paper } from '#shared/export/paper';
import { PATH_FILES } from '#shared/export/path-file';
import { poster, type Look } from '#shared/export/poster';
import { stepTable, titled } from '#shared/export/step-table';
import { svgFile } from '#shared/export/svg-file';
import { TABLE_FILES } from '#shared/export/table-file';
import { splitFileName } from '#shared/formats/file-name';
import { Problem } from '#shared/locales/problem';
import { MapScene } from '#shared/scene/map-scene';
import { Engine, finish, solve } from '#shared/search/solve';
import { Cursor } from '#shared/trace/cursor';
import { TraceRecorder } from '#shared/trace/recorder';
import { Trace } from '#shared/trace/trace';
import { writeWhole } from '../files/write-whole';
import { about, Failure } from './failure';
import { addQuery, loadQuery, type QueryFlags } from './query-flags';
import { addChoice, addNumber, addSearchFlags, settingsFrom, type SearchFlags } from './search-flags';
import { EXIT, type Terminal } from './terminal';

interface ExportFlags extends SearchFlags, QueryFlags, Omit<Look, 'paper'> {
  theme?: Paper;
  step?: number;
  path?: boolean;
}

const EXTENSIONS = ['svg', ...EXPORTS.table, 'json', 'geojson'];

export function addExport(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const command = addQuery(program.command('export'), terminal)
    .description(t('cli.export'))
    .argument('<OUT>', t('cli.export.out'));
  addSearchFlags(command, t);
  addChoice(command, 'theme', t('cli.flag.theme'), PAPER_IDS);
  addNumber(command, 'step', t('cli.flag.step'), { min: 0, max: 1_000_000_000, whole: true });
  for (const part of ['title', 'legend', 'figures'] as const)
    command.option(`--no-${part}`, t(`cli.flag.no.${part}`));
  command.option('--transparent', t('export.transparent')).option('--path', t('cli.flag.path'));
  command.action((name: string, output: string, flags: ExportFlags) =>
    exportFile(terminal, name, output, flags),
  );
}

async function exportFile(
  terminal: Terminal,
  name: string,
  output: string,
  flags: ExportFlags,
): Promise<void> {
  const { t } = terminal;
  const extension = splitFileName(output).extension.slice(1);
  const allowed: readonly string[] = flags.path ? EXPORTS.path : EXTENSIONS;
  if (!allowed.includes(extension))
    throw new Failure(
      output,
      new Problem('file.unwritable', { extensions: allowed.map((each) => `.${each}`).join(', ') }),
    );
  const loaded = await loadQuery(terminal, name, flags, { layout: true });
  const document = { ...loaded, search: settingsFrom(flags, loaded.search) };
  const { map, query, search } = document;
  const [engine, recorder] = [new Engine(map), new TraceRecorder()];
  const result = finish(solve(engine, query, search, { recorder }));
  const trace = Trace.of(recorder);

  const picture = (): string => {
    const cursor = new Cursor(trace);
    cursor.seek(flags.step ?? Infinity);
    const ended = cursor.step === trace.lastStep;
    const diagnosis = ended ? finish(diagnose(engine, document, search, result)) : null;
    const panes = [
      { cursor, result: ended ? result : null, ...(diagnosis && diagnosisFindings(result, diagnosis)) },
    ];
    const paper = flags.theme ?? 'light';
    const content = mapContent(
      { document, scene: new MapScene(map), panes, caption: searchCaption(document, panes, t) },
      PAPERS[paper],
      t,
      2,
    );
    return svgFile(poster(content, { ...flags, paper }));
  };
  const path = (): string => {
    if (result.cost === null) throw new Problem('export.noPath');
    if (extension === 'geojson' && (map.kind === 'grid' || map.positions !== 'geographic'))
      throw new Problem('export.notGeographic');
    return PATH_FILES[extension as ExtensionOf<'path'>](document, result);
  };
  const table = (): string =>
    TABLE_FILES[extension as ExtensionOf<'table'>](
      titled(stepTable(trace, map, t), document, algorithmName(search, t)),
    );

  const text = extension === 'svg' ? picture() : flags.path || extension.endsWith('json') ? path() : table();
  await about(output, () => writeWhole(output, text));
  terminal.say([{ key: 'cli.wrote', values: { file: output } }]);
  if (result.status !== 'found') terminal.status = EXIT.unsolved;
}
