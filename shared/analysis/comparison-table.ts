import { formatCost, formatCount, formatMs, formatShare } from '../locales/numbers';
import type { Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import type { Bars } from '../scene/charts/chart';
import type { Result } from '../search/solve';
import { excess } from './comparison';
import { pathText } from './search-names';

/** What a comparison knows of one run. The last two come later than the result. */
export interface Measured {
  name: string;
  result: Result;
  peak: number | null;
  medianMs: number | null;
}

interface Measure {
  of(run: Measured): number | null;
  format(value: number, t: Translate): string;
}

const TABLE = {
  cost: { of: ({ result }) => result.cost, format: formatCost },
  excess: {
    of: ({ result }) => excess(result),
    format: (share, t) => (share ? `+${formatShare(share)}` : t('measure.optimal')),
  },
  edges: { of: ({ result }) => (result.cost === null ? null : result.path.length - 1), format: formatCount },
  expanded: { of: ({ result }) => result.expanded, format: formatCount },
  generated: { of: ({ result }) => result.generated, format: formatCount },
  peak: { of: ({ peak }) => peak, format: formatCount },
  time: { of: ({ medianMs }) => medianMs, format: formatMs },
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof TABLE;
export const MEASURES: Record<MeasureId, Measure> = TABLE;
export const MEASURE_IDS = Object.keys(TABLE) as MeasureId[];

export function measureText(id: MeasureId, run: Measured, t: Translate): string {
  const value = MEASURES[id].of(run);
  return value === null ? '–' : MEASURES[id].format(value, t);
}

export function measureChart(id: MeasureId, runs: Measured[], t: Translate): Bars {
  return {
    kind: 'bars',
    title: t(`measure.${id}.about`),
    rows: runs.map((run) => ({
      label: run.name,
      value: MEASURES[id].of(run),
      text: measureText(id, run, t),
    })),
  };
}

/** With its headings in the first row. */
export function comparisonTable(runs: Measured[], map: AnyMap, t: Translate): string[][] {
  return [
    [t('query.algorithm'), ...MEASURE_IDS.map((id) => t(`measure.${id}`)), t('inspector.path')],
    ...runs.map((run) => [
      run.name,
      ...MEASURE_IDS.map((id) => measureText(id, run, t)),
      outcomeText(map, run.result, t),
    ]),
  ];
}

export function outcomeText(map: AnyMap, { status, path }: Result, t: Translate): string {
  return status === 'found' || path.length > 0 ? pathText(map, path, 12) : t(`result.${status}`);
}

/** The same for a spreadsheet, where a number must be a number. */
export function comparisonNumbers(runs: Measured[], map: AnyMap): (string | number | null)[][] {
  return runs.map((run) => [
    run.name,
    ...MEASURE_IDS.map((id) => MEASURES[id].of(run)),
    pathText(map, run.result.path, 200),
  ]);
}
