import { Problem } from '../locales/problem';
import { lineAt } from './text';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 gives the place of a syntax error only in the message, and not for every kind of error.
    const { message } = error as SyntaxError;
    const offset = Number(/at position (\d+)/.exec(message)?.[1]);
    const end = text.trimEnd().length;
    if (message.includes('end of JSON') || offset >= end)
      throw new Problem('file.truncated', { line: lineAt(text, end) });
    if (Number.isNaN(offset)) throw new Problem('pathlab.syntax', { detail: message.replace(/\s+/g, ' ') });
    throw new Problem('pathlab.syntaxAt', { line: lineAt(text, offset) });
  }
}

const VALUE_START = /\s*:\s*([^]{0,40})/y;

/**
 * How the value of a member of the outermost object begins; empty if there is none. It builds nothing
 * and needs no valid JSON, so that formats can tell their own keys from the same words deeper down.
 */
export function outerMember(text: string, key: string): string {
  const quoted = `"${key}"`;
  if (!/^\s*\{/.test(text) || !text.includes(quoted)) return '';
  for (let at = 0, depth = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '{' || mark === '[') depth++;
    else if (mark === '}' || mark === ']') depth--;
    else if (mark === '"') {
      if (depth === 1 && text.startsWith(quoted, at)) {
        VALUE_START.lastIndex = at + quoted.length;
        const value = VALUE_START.exec(text);
        if (value) return value[1];
      }
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    }
  }
  return '';
}
