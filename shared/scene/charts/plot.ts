import { scaleLinear, scaleSymlog } from 'd3-scale';
import { textWidth, type Drawing, type Figure, type Text } from '../figures';
import type { Theme } from '../theme';
import type { Plot } from './chart';

const SIZE = 11.5;
const LINE = 17;
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export interface PlotDrawing extends Drawing {
  /** For each series, where its points are drawn: x, y, x, y… */
  placed: number[][];
  /** The point nearest to a spot on the drawing, if one is near. */
  pointAt(x: number, y: number): { series: number; index: number } | null;
}

/** Both axes begin at 0. The key lies below. */
export function plot({ series, logarithmic, ...labels }: Plot, width: number, theme: Theme): PlotDrawing {
  const [left, top, right, bottom] = [40, LINE + 8, width - 12, LINE + Math.min(420, width * 0.56)];
  const highest = (axis: number): number =>
    series.reduce(
      (most, { points }) =>
        points.reduce(
          (most, value, i) => (i % 2 === axis && value > most && value < Infinity ? value : most),
          most,
        ),
      0,
    ) || 1;
  const x = scaleLinear([0, highest(0)], [left, right])
    .nice(5)
    .clamp(true);
  const decades = Math.max(1, Math.ceil(Math.log10(highest(1))));
  const y = (
    logarithmic
      ? scaleSymlog([0, 10 ** decades], [bottom, top])
      : scaleLinear([0, highest(1)], [bottom, top]).nice(4)
  ).clamp(true);
  const levels = logarithmic
    ? Array.from({ length: decades + 1 }, (_, power) => power && 10 ** power)
    : y.ticks(4);
  const words = (text: string, x: number, y: number, align: Text['align']): Figure => ({
    kind: 'text',
    text,
    x,
    y,
    align,
    size: SIZE,
    colour: theme.muted,
  });
  const placed = series.map(({ points }) => points.map((value, i) => (i % 2 ? y(value) : x(value))));
  const drawn = ({ ink, style }: Plot['series'][number], points: number[]): Figure =>
    style === 'dots'
      ? {
          kind: 'marks',
          shape: 'circle',
          centres: points,
          radius: points.length > 400 ? 1.5 : 3,
          fill: theme[ink],
        }
      : {
          kind: 'lines',
          points,
          stroke: theme[ink],
          strokeWidth: style === 'line' ? 2 : 1,
          dash: style === 'dashes' ? [4, 4] : undefined,
        };

  const figures: Figure[] = [
    {
      kind: 'lines',
      points: levels.flatMap((level) => [left, y(level), right, y(level), NaN, NaN]),
      stroke: theme.border,
    },
    ...levels.map((level) => words(short.format(level), left - 6, y(level), 'right')),
    ...x.ticks(5).map((tick) => words(short.format(tick), x(tick), bottom + 12, 'center')),
    words(labels.y, 0, LINE / 2, 'left'),
    words(labels.x, right, bottom + 12 + LINE, 'right'),
    ...series.map((each, i) => drawn(each, placed[i])),
  ];
  let [keyX, keyY] = [0, bottom + 14 + 2 * LINE];
  for (const each of series.filter(({ label, points }) => label && points.length > 0)) {
    const room = textWidth(each.label, SIZE) + 30;
    if (keyX > 0 && keyX + room > width) [keyX, keyY] = [0, keyY + LINE];
    figures.push(
      drawn(each, each.style === 'dots' ? [keyX + 7, keyY] : [keyX + 1, keyY, keyX + 13, keyY]),
      words(each.label, keyX + 18, keyY, 'left'),
    );
    keyX += room;
  }
  return {
    width,
    height: Math.ceil(keyY + LINE / 2),
    figures,
    placed,
    pointAt(atX, atY) {
      let [found, reach]: [ReturnType<PlotDrawing['pointAt']>, number] = [null, 12];
      placed.forEach((points, i) => {
        for (let at = 0; at < points.length && series[i].style !== 'dashes'; at += 2) {
          const away = Math.hypot(points[at] - atX, points[at + 1] - atY);
          if (away < reach) [found, reach] = [{ series: i, index: at / 2 }, away];
        }
      });
      return found;
    },
  };
}
