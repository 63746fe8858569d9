import { Problem } from '../../locales/problem';
import { excerpt } from '../text';

/** A list, tuple or set. */
export interface List {
  kind: 'list';
  line: number;
  items: Value[];
}

export interface Entry {
  key: Value;
  value: Value;
  line: number;
}

export interface Dict {
  kind: 'dict';
  line: number;
  entries: Entry[];
  /** It was handed to a class such as `UndirectedGraph`, so it lists each edge once. */
  undirected?: boolean;
}

/** Anything that would have to be run to have a value. It is an error only inside data that is used. */
export interface Code {
  kind: 'code';
  line: number;
  text: string;
}

/** Scalars are not wrapped, because a matrix can hold millions. */
export type Value = number | string | boolean | null | List | Dict | Code;

export const isList = (value?: Value): value is List => typeof value === 'object' && value?.kind === 'list';
export const isDict = (value?: Value): value is Dict => typeof value === 'object' && value?.kind === 'dict';
export const isCode = (value?: Value): value is Code => typeof value === 'object' && value?.kind === 'code';

export function member({ entries }: Dict, name: RegExp): Value | undefined {
  return entries.find(({ key }) => typeof key === 'string' && name.test(key))?.value;
}

export function refuseCode(value?: Value): void {
  if (isCode(value)) throw new Problem('literal.code', { line: value.line, text: value.text });
}

/** A value as a message shows it. Code gets a message of its own, which is thrown. */
export function quote(value: Value): string {
  refuseCode(value);
  if (typeof value === 'string') return `'${excerpt(value)}'`;
  if (value === null) return 'None';
  if (typeof value === 'object') return isList(value) ? '[…]' : '{…}';
  return String(value);
}

/** Numbers in quotes count too, since JSON written from spreadsheets and forms has them. */
export function toNumber(value?: Value): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : undefined;
}

export function toName(value?: Value): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function requireName(value: Value, line: number): string {
  const name = toName(value);
  if (name === undefined) throw new Problem('literal.name', { line, text: quote(value) });
  return name;
}

/** Python would keep the last of two equal keys, and so lose data without a word. */
export function namedEntries({ entries }: Dict): (Entry & { name: string })[] {
  const seen = new Set<string>();
  return entries.map(({ key, value, line }) => {
    const name = requireName(key, line);
    if (seen.has(name)) throw new Problem('literal.twice', { line, name });
    seen.add(name);
    return { key, value, line, name };
  });
}
