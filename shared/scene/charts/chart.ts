import type { Drawing } from '../figures';
import type { Ink } from '../findings';
import type { Theme } from '../theme';
import { barChart } from './bars';
import { plot } from './plot';

export interface Bars {
  kind: 'bars';
  title: string;
  rows: { label: string; value: number | null; text: string }[];
}

export interface Series {
  label: string;
  ink: Ink;
  /** x, y, x, y… */
  points: number[];
  style: 'dots' | 'line' | 'dashes';
}

export interface Plot {
  kind: 'plot';
  title: string;
  x: string;
  y: string;
  logarithmic?: boolean;
  series: Series[];
}

/** A chart as data, so that it can be drawn at any size and in any theme. */
export type Chart = Bars | Plot;

export function chartDrawing(chart: Chart, width: number, theme: Theme): Drawing {
  return chart.kind === 'bars' ? barChart(chart, width, theme) : plot(chart, width, theme);
}
