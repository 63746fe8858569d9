import { formatCost, formatCount, formatMs, formatShare } from '../locales/numbers';
import type { MessageKey, Translate } from '../locales/translate';
import type { Plot } from '../scene/charts/chart';
import type { TrainingReport } from '../search/heuristics/learned/train';
import { heuristicName } from './search-names';

export function trainingFacts(report: TrainingReport, t: Translate): [MessageKey, string][] {
  return [
    ['train.time', t('cli.ms', { ms: formatMs(report.trainingMs) })],
    ['train.tables', t('train.megabytes', { size: formatCost(report.tableBytes / 1e6) })],
    ['train.queries', formatCount(report.queries)],
    ['train.disagreements', formatCount(report.disagreements)],
  ];
}

/** The learned heuristic beside the default one, with the headings in the first row. */
export function trainingScores(report: TrainingReport, t: Translate): string[][] {
  const scores = [report.learned, report.default];
  return [
    [t('query.heuristic'), heuristicName('learned', t), heuristicName(report.defaultHeuristic, t)],
    [t('train.meanError'), ...scores.map(({ meanError }) => formatShare(meanError))],
    [t('train.expanded'), ...scores.map(({ expanded }) => formatCount(expanded))],
    [t('train.searchTime'), ...scores.map(({ searchMs }) => t('cli.ms', { ms: formatMs(searchMs) }))],
  ];
}

export function trainingPlot({ points, defaultHeuristic }: TrainingReport, t: Translate): Plot {
  const highest = Math.max(0, ...points.map(({ cost }) => cost));
  return {
    kind: 'plot',
    title: t('train.plot'),
    x: t('audit.trueCost'),
    y: 'h',
    series: [
      {
        label: heuristicName(defaultHeuristic, t),
        ink: 'series2',
        style: 'dots',
        points: points.flatMap((point) => [point.cost, point.default]),
      },
      {
        label: heuristicName('learned', t),
        ink: 'series1',
        style: 'dots',
        points: points.flatMap(({ cost, learned }) => [cost, learned]),
      },
      { label: t('audit.perfect'), ink: 'muted', style: 'dashes', points: [0, 0, highest, highest] },
    ],
  };
}
