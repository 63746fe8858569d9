import { distinctNames } from '../analysis/search-names';
import type { CsvCell } from '../formats/table/write-csv';
import type { Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { cellPoint } from '../maps/grid';
import { placeName } from '../maps/places';
import { NOT_RUN, runIndex, STATUSES, type BatchResults } from './batch';

const COLUMNS = ['cost', 'edges', 'expanded', 'generated', 'searchMs'] as const;

/** Headings, then a row for each finished run. Scripts read these, so all but a search's name is the same in any language. */
export function csvRows(map: AnyMap, results: BatchResults, t: Translate): CsvCell[][] {
  const { queries, searches, runs } = results;
  const { start, goal, line, knownCost } = queries;
  const names = distinctNames(map.kind, searches, t);
  const place = (id: number): CsvCell[] => (map.kind === 'grid' ? cellPoint(map, id) : [placeName(map, id)]);
  const rows: CsvCell[][] = [
    [
      line ? 'line' : 'query',
      ...(map.kind === 'grid' ? ['startX', 'startY', 'goalX', 'goalY'] : ['start', 'goal']),
      'search',
      'algorithm',
      'status',
      ...COLUMNS,
      ...(knownCost ? ['knownCost', 'wrong'] : []),
    ],
  ];
  for (let query = 0; query < start.length; query++) {
    searches.forEach(({ algorithm }, search) => {
      const run = runIndex(results, query, search);
      if (runs.status[run] === NOT_RUN) return;
      rows.push([
        line?.[query] ?? query + 1,
        ...place(start[query]),
        ...place(goal[query]),
        names[search],
        algorithm,
        STATUSES[runs.status[run]],
        ...COLUMNS.map((column) => {
          const value = runs[column][run];
          return Number.isNaN(value) ? null : column === 'searchMs' ? Number(value.toFixed(4)) : value;
        }),
        ...(knownCost ? [knownCost[query], runs.wrong[run]] : []),
      ]);
    });
  }
  return rows;
}
