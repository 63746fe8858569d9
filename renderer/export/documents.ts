import { comparisonNumbers, comparisonTable } from '#shared/analysis/comparison-table';
import { csvRows } from '#shared/batch/csv-rows';
import type { ExtensionOf } from '#shared/export/kinds';
import type { Paper } from '#shared/export/paper';
import { PATH_FILES } from '#shared/export/path-file';
import { stepTable, titled } from '#shared/export/step-table';
import { TABLE_FILES } from '#shared/export/table-file';
import { repairTable, walked } from '#shared/export/walk-files';
import { worksheet, type Worksheet } from '#shared/export/worksheet';
import { algorithmName } from '#shared/analysis/search-names';
import { Problem } from '#shared/locales/problem';
import type { MapDocument } from '#shared/maps/document';
import type { Result } from '#shared/search/solve';
import type { Trace } from '#shared/trace/trace';
import { t } from '../app/appearance.svelte';
import type { Tab } from '../app/tab.svelte';

// `index` is that of a run, or −1 for a comparison as a whole.

function ended(tab: Tab, index: number): { document: MapDocument; trace: Trace; result: Result } {
  const { cursor, result, search, problem } = tab.session.runs[Math.max(0, index)] ?? {};
  if (!cursor || !result) throw new Problem(problem?.key ?? 'export.noRun', problem?.values);
  return { document: { ...tab.document, title: tab.name, search }, trace: cursor.trace, result };
}

export function tableText(tab: Tab, index: number, extension: ExtensionOf<'table'>): string {
  if (tab.mode === 'replan' && tab.walk.view)
    return TABLE_FILES[extension](
      titled(repairTable(tab.walk.view.episode, t), tab.document, t('replan.repairs')),
    );
  const batch = tab.panel === 'batch' && index < 0 && tab.batch.results;
  if (batch) {
    const [heads, ...rows] = csvRows(tab.document.map, batch, t);
    return TABLE_FILES[extension](
      titled(
        { heads: heads.map(String), rows, notes: [] },
        { ...tab.document, query: { start: null, goals: [] } },
        t('inspector.batch'),
      ),
    );
  }
  const { document, trace } = ended(tab, index);
  const { map, search } = document;
  if (index >= 0)
    return TABLE_FILES[extension](titled(stepTable(trace, map, t), document, algorithmName(search, t)));
  const [heads, ...rows] = comparisonTable(tab.comparison.rows, map, t);
  const table = {
    heads,
    rows: extension === 'csv' ? comparisonNumbers(tab.comparison.rows, map) : rows,
    notes: [],
  };
  return TABLE_FILES[extension](titled(table, document, t('export.comparison')));
}

export function pathFileText(tab: Tab, index: number, extension: ExtensionOf<'path'>): string {
  const { document, result } =
    tab.mode === 'replan' && tab.walk.view ? walked(tab.walk.view.copy().episode) : ended(tab, index);
  if (result.cost === null) throw new Problem('export.noPath');
  return PATH_FILES[extension](document, result);
}

export function worksheetOf(tab: Tab, index: number, paper: Paper): Worksheet {
  if (tab.mode === 'replan') throw new Problem('export.notInReplan');
  const { document, trace, result } = ended(tab, index);
  return worksheet(document, trace, result, paper, t);
}
