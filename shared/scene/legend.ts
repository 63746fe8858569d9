import type { MessageKey, Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import type { Grid } from '../maps/grid';
import { describeTerrain } from '../maps/terrains';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import type { AlgorithmId } from '../search/settings';
import { Mark } from '../trace/cursor';
import { mark, type Lines, type Marks, type Paint, type Shape } from './figures';
import { terrainColour } from './grid-tiles';
import { cellColour, nodePaint } from './marks';
import type { Theme } from './theme';

export interface LegendItem {
  text: string;
  /** Drawn around 0,0, within LEGEND_ICON pixels either way. */
  icon: Lines | Marks;
}

export const LEGEND_ICON = 8;

export function legendFor(
  map: AnyMap,
  theme: Theme,
  t: Translate,
  algorithm: AlgorithmId | null,
): LegendItem[] {
  const item = (label: MessageKey, shape: Shape, paint: Paint): LegendItem => ({
    text: t(label),
    icon: mark(shape, { x: 0, y: 0 }, 5.5, paint),
  });
  const line = (label: MessageKey, stroke: string, strokeWidth: number): LegendItem => ({
    text: t(label),
    icon: { kind: 'lines', points: [-6, 0, 6, 0], stroke, strokeWidth },
  });
  const onGraph = map.kind === 'graph';
  const end = (colour: string): Paint => (onGraph ? { stroke: colour, strokeWidth: 2.5 } : { fill: colour });
  const ends = [
    item('legend.start', 'circle', end(theme.start)),
    item('legend.goal', 'square', end(theme.goal)),
  ];
  const terrains = (map.kind === 'grid' ? [...map.palette.keys()].slice(1, 7) : []).map((index) => ({
    text: describeTerrain(map as Grid, index, t),
    icon: mark('square', { x: 0, y: 0 }, 5.5, { fill: terrainColour(map as Grid, index, theme) }),
  }));
  if (!algorithm) return [...ends, ...terrains];
  const { twoWay, leaps, pseudocode } = ALGORITHMS[algorithm];
  const marked = (label: MessageKey, state: Mark): LegendItem =>
    onGraph
      ? item(label, 'circle', nodePaint(state, theme, 5.5))
      : item(label, 'square', { fill: cellColour(state, theme) });
  return [
    ...ends,
    ...terrains,
    item('legend.current', 'circle', { fill: theme.current }),
    marked('legend.frontier', Mark.Frontier),
    marked('legend.expanded', Mark.Expanded),
    ...(twoWay
      ? [marked('legend.backFrontier', Mark.FrontierBack), marked('legend.backExpanded', Mark.ExpandedBack)]
      : []),
    ...(pseudocode.cut ? [marked('legend.cut', Mark.Cut)] : []),
    onGraph
      ? line('legend.parent', theme.link, 2.5)
      : line(leaps === 'parent' ? 'legend.jump' : 'legend.parent', theme.cellLink, 1.2),
    line('legend.path', theme.path, 4),
  ];
}
