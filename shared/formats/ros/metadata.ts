import { isMap, isScalar, isSeq, parseDocument, type Pair, type ParsedNode } from 'yaml';
import { Problem } from '../../locales/problem';
import type { MessageKey } from '../../locales/translate';
import type { Frame } from '../../maps/document';
import { excerpt, lineAt } from '../text';

const MODES = ['trinary', 'scale', 'raw'] as const;
export const DEFAULTS = { negate: '0', occupied_thresh: '0.65', free_thresh: '0.196' };
const FLAGS = new Map(Object.entries({ 0: false, 1: true, false: false, true: true, no: false, yes: true }));
/** A map's file has seven lines, and the parser is slow on long ones. */
const MAX_LENGTH = 50_000;

export interface Metadata {
  image: string;
  frame: Frame;
  mode: (typeof MODES)[number];
  negate: boolean;
  occupied: number;
  free: number;
  /** The settings that were missing, with the values that they were given. */
  assumed: string[];
  ignored: string[];
}

type Entry = Pair<ParsedNode, ParsedNode | null>;

export function readMetadata(text: string): Metadata {
  const unread = readEntries(text);
  const assumed: string[] = [];

  /** `parse` gives undefined for a value that it does not accept. */
  function take<T>(
    name: string,
    advice: MessageKey,
    parse: (value: unknown) => T | undefined,
    usual?: string,
  ): T {
    const entry = unread.get(name);
    unread.delete(name);
    if (!entry) {
      if (usual === undefined) throw new Problem('ros.missing', { name });
      if (name in DEFAULTS) assumed.push(`${name}: ${usual}`);
      return parse(usual)!;
    }
    const { key, value } = entry;
    const parsed = parse(isSeq(value) ? value.items.map(scalarText) : scalarText(value));
    if (parsed !== undefined) return parsed;
    const written = text.slice(key.range[0], (value ?? key).range[1]);
    throw new Problem(advice, { line: lineAt(text, key.range[0]), text: excerpt(written) });
  }

  const image = take('image', 'ros.image', (value) => (typeof value === 'string' && value) || undefined);
  const cellSize = take('resolution', 'ros.resolution', (value) => numberIn(value, Number.MIN_VALUE));
  const [x, y, rotation] = take('origin', 'ros.origin', (value) => {
    const numbers = Array.isArray(value) ? value.map((each) => numberIn(each)) : [];
    return numbers.length === 3 && numbers.every((each) => each !== undefined) ? numbers : undefined;
  });
  const lower = (value: unknown): string => String(value).toLowerCase();
  const mode = take('mode', 'ros.mode', (value) => MODES.find((each) => each === lower(value)), 'trinary');
  const negate = take('negate', 'ros.negate', (value) => FLAGS.get(lower(value)), DEFAULTS.negate);
  const [occupied, free] = (['occupied_thresh', 'free_thresh'] as const).map((name) =>
    take(name, 'ros.threshold', (value) => numberIn(value, 0, 1), DEFAULTS[name]),
  );
  if (free > occupied && mode !== 'raw') throw new Problem('ros.thresholdOrder', { free, occupied });
  const frame: Frame = { origin: [x, y], rotation, cellSize, unit: 'm', yAxis: 'up' };
  return { image, frame, mode, negate, occupied, free, assumed, ignored: [...unread.keys()] };
}

/** By their keys in lower case. Values stay text, and aliases are not followed. */
function readEntries(text: string): Map<string, Entry> {
  if (text.length > MAX_LENGTH || !/(image|resolution)["' ]*:/i.test(text)) throw new Problem('ros.foreign');
  const { contents, errors } = parseDocument(text, {
    schema: 'failsafe',
    prettyErrors: false,
    uniqueKeys: false,
  });
  if (errors.length > 0) throw new Problem('ros.syntax', { line: lineAt(text, errors[0].pos[0]) });
  if (!isMap(contents)) throw new Problem('ros.foreign');
  const entries = new Map<string, Entry>();
  for (const entry of contents.items) {
    const name = scalarText(entry.key).toLowerCase();
    if (entries.has(name))
      throw new Problem('ros.twice', { line: lineAt(text, entry.key.range[0]), name: excerpt(name) });
    entries.set(name, entry);
  }
  return entries;
}

function scalarText(node: unknown): string {
  return isScalar(node) ? String(node.value ?? '') : '';
}

function numberIn(value: unknown, min = -Number.MAX_VALUE, max = Number.MAX_VALUE): number | undefined {
  // No setting is in the thousands, so a comma is a decimal one.
  const number = typeof value === 'string' ? Number(value.trim().replace(',', '.') || NaN) : NaN;
  return number >= min && number <= max ? number : undefined;
}
