import { defaultSettings, type SearchSettings } from '../search/settings';
import type { Graph } from './graph';
import type { Grid } from './grid';

export type AnyMap = Graph | Grid;

/** Its ends are places: node ids on a graph, cell ids on a grid. */
export interface Query {
  start: number | null;
  goals: number[];
}

/** Where a map lies in the world that it came from. */
export interface Frame {
  origin: [x: number, y: number];
  /** Radians, anticlockwise. */
  rotation: number;
  cellSize: number;
  unit: string;
  yAxis: 'up' | 'down';
}

export interface Source {
  /** A base name, never a path: people share maps. */
  file: string;
  format: string;
  choices: Record<string, string>;
  /** What the data's licence requires to be shown with it. */
  credit?: string;
}

/** A picture to trace over, and the part of the map that it covers. */
export interface Background {
  /** A `data:` URL of a PNG, JPEG or WebP picture. */
  picture: string;
  x: number;
  y: number;
  width: number;
  height: number;
  opacity: number;
}

/** Everything that a `.pathlab` file holds. Plain data, so that it can cross processes. */
export interface MapDocument<M extends AnyMap = AnyMap> {
  title: string;
  map: M;
  query: Query;
  search: SearchSettings;
  frame: Frame | null;
  source: Source | null;
  background: Background | null;
}

export function newDocument<M extends AnyMap>(
  title: string,
  map: M,
  query: Query = { start: null, goals: [] },
): MapDocument<M> {
  return { title, map, query, search: defaultSettings(), frame: null, source: null, background: null };
}
