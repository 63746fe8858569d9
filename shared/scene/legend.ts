import { formatCost } from '../locales/numbers';
import type { Message, MessageKey, Translate } from '../locales/translate';
import { hasBody } from '../maps/clearance';
import type { AnyMap } from '../maps/document';
import { CLOSED } from '../maps/graph';
import type { Grid } from '../maps/grid';
import { describeTerrain } from '../maps/terrains';
import type { Algorithm } from '../search/algorithms/algorithm';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import type { AlgorithmId } from '../search/settings';
import { Mark } from '../trace/cursor';
import { mark, textWidth, type Figure, type Paint, type Shape } from './figures';
import type { Findings } from './findings';
import { terrainColour } from './grid-tiles';
import { cellColour, nodePaint } from './marks';
import type { Theme } from './theme';

export interface LegendItem {
  text: string;
  /** Drawn from x = −LEGEND_ICON, and within that many pixels above and below y = 0. */
  icon: Figure[];
  width: number;
}

export const LEGEND_ICON = 8;
const RAMP_WIDTH = 96;

function shapeItem(text: string, shape: Shape, paint: Paint): LegendItem {
  return { text, icon: [mark(shape, { x: 0, y: 0 }, 5.5, paint)], width: 2 * LEGEND_ICON };
}

function lineItem(text: string, paint: Paint): LegendItem {
  return { text, icon: [{ kind: 'lines', points: [-6, 0, 6, 0], ...paint }], width: 2 * LEGEND_ICON };
}

/** Its lowest value, its colours and its highest value. */
function rampItem(text: string, colours: string[], [low, high]: string[], colour: string): LegendItem {
  const left = textWidth(low, 12) + 4 - LEGEND_ICON;
  const step = RAMP_WIDTH / colours.length;
  const number = (text: string, x: number): Figure => ({
    kind: 'text',
    x,
    y: 0,
    text,
    size: 12,
    colour,
    align: 'left',
  });
  return {
    text,
    icon: [
      number(low, -LEGEND_ICON),
      ...colours.map((fill, i): Figure => ({
        kind: 'rectangle',
        x: left + i * step,
        y: -5,
        width: step + 0.5,
        height: 10,
        fill,
      })),
      number(high, left + RAMP_WIDTH + 4),
    ],
    width: LEGEND_ICON + left + RAMP_WIDTH + 6 + textWidth(high, 12),
  };
}

function findingsLegend(
  { tint, agent, annotations = [] }: Findings,
  theme: Theme,
  t: Translate,
  shared: boolean,
): LegendItem[] {
  const say = ({ key, values }: Message): string => t(key, values);
  const items = annotations.flatMap((annotation) => {
    const { kind, ink, label } = annotation;
    if (!label) return [];
    const paint = { stroke: theme[ink], strokeWidth: 2.5 };
    return kind === 'rings'
      ? shapeItem(say(label), 'circle', paint)
      : lineItem(say(label), { ...paint, dash: kind === 'route' && !annotation.solid ? [3, 5] : undefined });
  });
  if (agent !== undefined) items.unshift(shapeItem(t('legend.agent'), 'circle', { fill: theme.current }));
  if (!tint) return items;
  const { key } = tint;
  const colours = tint.colours(theme);
  return [
    ...(Array.isArray(key)
      ? key.map((label, i) => shapeItem(say(label), 'square', { fill: colours[i] }))
      : [
          rampItem(
            say(key.label),
            colours,
            shared ? [t('legend.low'), t('legend.high')] : [key.low, key.high].map(formatCost),
            theme.muted,
          ),
        ]),
    ...items,
  ];
}

/** For pictures side by side. Of ramps with different ranges, only the colours' order can be given. */
export function wholeLegend(
  map: AnyMap,
  panes: Findings[],
  algorithms: AlgorithmId[],
  theme: Theme,
  t: Translate,
): LegendItem[] {
  const items = [
    ...marksLegend(map, theme, t, algorithms),
    ...panes.flatMap((findings) => findingsLegend(findings, theme, t, panes.length > 1)),
  ];
  const replaced = panes.some(({ tint }) => tint) ? t('legend.expanded') : null;
  return items.filter(
    ({ text }, i) => text !== replaced && items.findIndex((other) => other.text === text) === i,
  );
}

function marksLegend(map: AnyMap, theme: Theme, t: Translate, algorithms: AlgorithmId[]): LegendItem[] {
  const item = (label: MessageKey, shape: Shape, paint: Paint): LegendItem =>
    shapeItem(t(label), shape, paint);
  const line = (label: MessageKey, stroke: string, strokeWidth: number): LegendItem =>
    lineItem(t(label), { stroke, strokeWidth });
  const onGraph = map.kind === 'graph';
  const end = (colour: string): Paint => (onGraph ? { stroke: colour, strokeWidth: 2.5 } : { fill: colour });
  const ends = [
    item('legend.start', 'circle', end(theme.start)),
    item('legend.goal', 'square', end(theme.goal)),
  ];
  const terrains = (map.kind === 'grid' ? [...map.palette.keys()].slice(1, 7) : []).map((index) =>
    shapeItem(describeTerrain(map as Grid, index, t), 'square', {
      fill: terrainColour(map as Grid, index, theme),
    }),
  );
  if (map.kind === 'grid' && hasBody(map))
    terrains.push(item('legend.margin', 'square', { fill: theme.margin }));
  if (map.kind === 'graph') {
    const { flags, congestion } = map.edges;
    if (flags.some((each) => each & CLOSED))
      terrains.push(lineItem(t('edge.closed'), { stroke: theme.danger, strokeWidth: 2, dash: [2, 4] }));
    if (congestion.some((factor, edge) => factor > 1 && flags[edge]))
      terrains.push(line('legend.congested', theme.congested, 5));
  }
  if (algorithms.length === 0) return [...ends, ...terrains];
  const some = (holds: (algorithm: Algorithm) => unknown): boolean =>
    algorithms.some((id) => holds(ALGORITHMS[id]));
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
    ...(some(({ twoWay }) => twoWay)
      ? [marked('legend.backFrontier', Mark.FrontierBack), marked('legend.backExpanded', Mark.ExpandedBack)]
      : []),
    ...(some(({ pseudocode }) => pseudocode.cut) ? [marked('legend.cut', Mark.Cut)] : []),
    onGraph
      ? line('legend.parent', theme.link, 2.5)
      : line(some(({ leaps }) => leaps === 'parent') ? 'legend.jump' : 'legend.parent', theme.cellLink, 1.2),
    line('legend.path', theme.path, 4),
  ];
}

export function treeLegend(sides: number, theme: Theme, t: Translate): LegendItem[] {
  const states: [MessageKey, Mark][] = [
    ['legend.frontier', Mark.Frontier],
    ['legend.expanded', Mark.Expanded],
    ['legend.dropped', Mark.Cut],
    ['legend.backFrontier', Mark.FrontierBack],
    ['legend.backExpanded', Mark.ExpandedBack],
  ];
  return [
    shapeItem(t('legend.current'), 'square', { fill: theme.accent }),
    ...states
      .slice(0, sides === 2 ? 5 : 3)
      .map(([label, state]) => shapeItem(t(label), 'square', nodePaint(state, theme, 5.5))),
  ];
}
