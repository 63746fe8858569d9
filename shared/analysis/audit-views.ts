import { formatCost } from '../locales/numbers';
import type { Translate } from '../locales/translate';
import type { Plot } from '../scene/charts/chart';
import type { Findings } from '../scene/findings';
import { maskTint } from '../scene/tints';
import type { Audit, Estimate } from './audit';

export function auditFindings({ overestimating, overestimates, inconsistent, sample }: Audit): Findings {
  const notes = new Map(
    sample.map(({ place, h, trueCost }) => [
      place,
      `${formatCost(h)} ${overestimating[place] ? '>' : '≤'} ${formatCost(trueCost)}`,
    ]),
  );
  return {
    tint: overestimates > 0 ? maskTint(overestimating, 'fault', { key: 'audit.overestimating' }) : null,
    annotations:
      inconsistent.length > 0
        ? [{ kind: 'moves', moves: inconsistent, ink: 'warning', label: { key: 'audit.inconsistentEdge' } }]
        : [],
    noteOf: (node) => notes.get(node) ?? '',
  };
}

/** `dots` holds the estimates behind the points of each series. */
export function auditPlot({ sample, overestimating }: Audit, t: Translate): Plot & { dots: Estimate[][] } {
  const reachable = sample.filter(({ trueCost }) => trueCost < Infinity);
  const dots = [0, 1].map((over) => reachable.filter(({ place }) => overestimating[place] === over));
  const [fine, over] = dots.map((estimates) => estimates.flatMap(({ trueCost, h }) => [trueCost, h]));
  const highest = Math.max(0, ...reachable.map(({ trueCost }) => trueCost));
  return {
    kind: 'plot',
    title: t('audit.plot'),
    x: t('audit.trueCost'),
    y: 'h',
    dots,
    series: [
      { label: t('audit.within'), ink: 'accent', style: 'dots', points: fine },
      { label: t('audit.overestimating'), ink: 'danger', style: 'dots', points: over },
      { label: t('audit.perfect'), ink: 'muted', style: 'dashes', points: [0, 0, highest, highest] },
    ],
  };
}
