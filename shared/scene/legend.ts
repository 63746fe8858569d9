import type { MessageKey } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { mark, type Lines, type Marks, type Paint, type Shape } from './figures';
import { frontierDash } from './graph-scene';
import type { Theme } from './theme';

export interface LegendItem {
  label: MessageKey;
  /** Drawn around 0,0, within LEGEND_ICON pixels either way. */
  icon: Lines | Marks;
}

export const LEGEND_ICON = 8;

export function legendFor(kind: AnyMap['kind'], theme: Theme, searched: boolean): LegendItem[] {
  const item = (label: MessageKey, shape: Shape, paint: Paint): LegendItem => ({
    label,
    icon: mark(shape, { x: 0, y: 0 }, 5.5, paint),
  });
  const line = (label: MessageKey, stroke: string, strokeWidth: number): LegendItem => ({
    label,
    icon: { kind: 'lines', points: [-6, 0, 6, 0], stroke, strokeWidth },
  });
  const onGraph = kind === 'graph';
  const end = (colour: string): Paint => (onGraph ? { stroke: colour, strokeWidth: 2.5 } : { fill: colour });
  const ends = [
    item('legend.start', 'circle', end(theme.start)),
    item('legend.goal', 'square', end(theme.goal)),
  ];
  const map = onGraph ? ends : [...ends, item('terrain.wall', 'square', { fill: theme.wall })];
  if (!searched) return map;
  return [
    ...map,
    item('legend.current', 'circle', { fill: theme.current }),
    onGraph
      ? item('legend.frontier', 'circle', {
          fill: theme.frontier,
          stroke: theme.frontierLine,
          strokeWidth: 1.2,
          dash: frontierDash(5.5),
        })
      : item('legend.frontier', 'square', { fill: theme.frontierCell }),
    onGraph
      ? item('legend.expanded', 'circle', {
          fill: theme.expanded,
          stroke: theme.expandedLine,
          strokeWidth: 1.2,
        })
      : item('legend.expanded', 'square', { fill: theme.expandedCell }),
    onGraph ? line('legend.parent', theme.link, 2.5) : line('legend.parent', theme.cellLink, 1.2),
    line('legend.path', theme.path, 4),
  ];
}
