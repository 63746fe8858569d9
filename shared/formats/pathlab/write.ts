import type { MapDocument } from '../../maps/document';
import { cellPoint } from '../../maps/grid';
import { defaultSettings, type SearchSettings } from '../../search/settings';
import type { Writing } from '../format';
import { changed } from './changed';
import { nodeNames, saveGraph } from './graph';
import { saveGrid } from './grid';
import { FORMAT_VERSION } from './version';

export function write({ title, map, query, search, frame, source, background }: MapDocument): Writing {
  const places = (ids: number[]): unknown[] =>
    map.kind === 'graph' ? nodeNames(map, ids) : ids.map((cell) => cellPoint(map, cell));
  const file = {
    pathlab: FORMAT_VERSION,
    title,
    start: query.start === null ? undefined : places([query.start])[0],
    goals: unlessEmpty(places(query.goals)),
    search: unlessEmpty(saveSettings(search)),
    frame: frame ? sorted(frame) : undefined,
    source: source ? sorted({ ...source, choices: unlessEmpty(sorted(source.choices)) }) : undefined,
    [map.kind]: map.kind === 'graph' ? saveGraph(map) : saveGrid(map),
    background: background ? sorted(background) : undefined,
  };
  return { text: `${print(file, '')}\n`, notes: [] };
}

function saveSettings(search: SearchSettings): object {
  return { ...changed(search, defaultSettings()), rules: unlessEmpty(sorted(search.rules)) };
}

function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.values(value).some((field) => field !== undefined) ? value : undefined;
}

/** The order in which the user happened to set things must not show in a diff. */
function sorted(fields: object): object {
  return Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The keys whose contents get a line each. Anything else is printed on one line. */
const SPREAD = new Set(['graph', 'grid', 'tables']);
const ONE_A_LINE = new Set(['nodes', 'edges', 'values', 'palette', 'rows']);

function print(value: object, indent: string): string {
  const inner = `${indent}  `;
  if (Array.isArray(value))
    return block(
      '[]',
      value.map((item: object) => print(item, inner)),
      indent,
    );
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const lines = fields.map(([key, field]) => {
    if (SPREAD.has(key)) return `"${key}": ${print(field, inner)}`;
    if (!ONE_A_LINE.has(key)) return `"${key}": ${JSON.stringify(field)}`;
    return `"${key}": ${block(
      '[]',
      field.map((item: unknown) => JSON.stringify(item)),
      inner,
    )}`;
  });
  return block('{}', lines, indent);
}

function block([open, close]: string, lines: string[], indent: string): string {
  if (lines.length === 0) return open + close;
  return `${open}\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}${close}`;
}
