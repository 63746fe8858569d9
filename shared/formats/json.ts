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
