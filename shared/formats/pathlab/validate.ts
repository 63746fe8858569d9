import type * as z from 'zod';
import { Problem } from '../../locales/problem';
import { parseJson } from '../json';
import { excerpt } from '../text';

export function parseOwnJson(text: string): unknown {
  if (!text.includes('"pathlab"') && !'{"pathlab"'.startsWith(text.replace(/\s+/g, '')))
    throw new Problem('pathlab.foreign');
  return parseJson(text);
}

export function validate<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.code === 'unrecognized_keys') {
    throw new Problem('pathlab.unknownKey', { path: pathText([...issue.path, excerpt(issue.keys[0])]) });
  }
  const path = pathText(issue.path);
  const found = issue.path.reduce((parent, key) => (parent as Record<PropertyKey, unknown>)[key], json);
  if (found === undefined) throw new Problem('pathlab.missing', { path });
  const value = valueText(found);
  if (issue.code === 'invalid_value') {
    throw new Problem('pathlab.choice', { path, value, choices: issue.values.map(valueText).join(', ') });
  }
  throw new Problem('pathlab.invalid', { path, value });
}

function pathText(path: PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
}

/** Containers are not spelled out: they can be huge, or nested too deeply for `JSON.stringify`. */
function valueText(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'string') return `"${excerpt(value)}"`;
  return typeof value === 'object' && value !== null ? '{…}' : String(value);
}
