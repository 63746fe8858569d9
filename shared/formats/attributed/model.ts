import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { Positions } from '../../maps/graph';

// GraphML, DOT and AIspace all describe nodes and edges that carry named pieces of text. Each reader
// parses its syntax into this model, so that the text has one meaning in all three.

/** Values have no space around them. */
export type Attributes = ReadonlyMap<string, string>;

export interface Element {
  line: number;
  own: Attributes;
  /** Shared between elements, and never changed. */
  defaults: Attributes;
}

export interface FileNode extends Element {
  id: string;
}

export interface FileEdge extends Element {
  /** Indexes into the nodes. */
  from: number;
  to: number;
  twoWay: boolean;
}

export type Point = [x: number, y: number];

export interface Placement {
  /** What the file says that they mean, which is `schematic` for a mere drawing. */
  positions: Positions;
  /** By node, in the axes of `GraphNode`. */
  points: (Point | undefined)[];
}

export interface AttributedGraph {
  nodes: FileNode[];
  edges: FileEdge[];
  placement: Placement;
  /** What names the nodes unless the user chooses otherwise. */
  names: 'label' | 'id';
  /** Attributes that can hold an edge's cost, the likeliest first. */
  costNames: string[];
  credit?: string;
  notes: Message[];
}

export const NO_ATTRIBUTES: Attributes = new Map();
/** No number or name is longer. One value can serve every element, so work on it must be bounded. */
export const LONGEST_VALUE = 500;
export const TABLE_PREFIX = 'h:';

/** Letter case counts only in the name of a heuristic table. */
export function attributeName(written: string): string {
  return written.startsWith(TABLE_PREFIX) ? written : written.trim().toLowerCase();
}

/** Undefined where it is missing or blank. */
export function attribute({ own, defaults }: Element, name: string): string | undefined {
  return (own.get(name) ?? defaults.get(name)) || undefined;
}

/** Each name costs a pass over the elements, so without a bound the time would be quadratic. */
const MAX_ATTRIBUTE_NAMES = 256;

export function checkAttributeCount(count: number, line: number): void {
  if (count > MAX_ATTRIBUTE_NAMES) throw new Problem('graph.attributes', { line, most: MAX_ATTRIBUTE_NAMES });
}

export function attributeNames(elements: Element[], wanted: (name: string) => boolean): string[] {
  const names = new Set<string>();
  let lastDefaults = NO_ATTRIBUTES;
  for (const { own, defaults, line } of elements) {
    for (const attributes of defaults === lastDefaults ? [own] : [own, defaults])
      for (const name of attributes.keys()) if (wanted(name)) names.add(name);
    lastDefaults = defaults;
    checkAttributeCount(names.size, line);
  }
  return [...names];
}
