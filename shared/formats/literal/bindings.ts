import { OPENERS, parseValue, startsValue } from './parse';
import { isMark, Tokens } from './tokens';
import { isCode, type Value } from './values';

/** A literal found in the text, with the variable or JSON key that it was given to, if any. */
export interface Binding {
  name: string;
  value: Value;
  line: number;
  /** A keyword argument, which may have nothing to do with the map: `print(node, end=' ')`. */
  argument: boolean;
}

/** What stands before `=`: one name or several, then perhaps a type annotation. */
const TARGETS =
  /(?:(?:const|let|var)\s+)?(?<![\p{L}\d_])([\p{L}\d_]+(?:\s*,\s*[\p{L}\d_]+)*)(?:\s*:\s*(?:str|int|dict|list|tuple|set|[\w.]+\[.*\]))?\s*$/u;
/** As in C's `int grid[4][5] = {{…}}`. */
const ARRAY_SIZES = /(\[\w*\]){2}\s*$/;
const TARGETS_LENGTH = 120;

interface Found {
  bindings: Binding[];
  /** The first line that holds code or prose, or Infinity. */
  otherLine: number;
  /** The first line whose lost line breaks made the end of a comment a guess, or 0. */
  joinedLine: number;
}

/** Every literal in a text. */
export function findBindings(text: string, progress: (share: number) => void): Found {
  const tokens = new Tokens(text, progress);
  const bindings: Binding[] = [];
  let other = { start: Infinity, line: Infinity };
  let statement = { start: 0, line: 0, calls: 0 };
  let previous = tokens.next;

  while (tokens.next.kind !== 'end') {
    const token = tokens.next;
    if (token.line !== statement.line) {
      statement = {
        start: token.start,
        line: token.line,
        calls: isMark(previous, '(,') ? statement.calls : 0,
      };
    }
    previous = token;
    // Where line breaks were lost, a comment can stand between two statements on one line.
    if (text.slice(tokens.taken, token.start).includes('#')) statement.start = token.start;

    let found: Binding[] = [];
    if (atAssignment(tokens)) {
      const from = Math.max(statement.start, token.start - TARGETS_LENGTH);
      tokens.take();
      const before = text.slice(from, token.start);
      const targets = TARGETS.exec(tokens.at('{') ? before.replace(ARRAY_SIZES, '') : before);
      found = takeAssignment(tokens, targets?.[1].split(/\s*,\s*/) ?? [], statement.calls > 0);
      // The names were passed over as other text before the `=` showed what they were.
      if (targets && found.length > 0 && other.start >= from + targets.index)
        other = { start: Infinity, line: Infinity };
      statement.start = tokens.taken;
    } else if (atUnnamed(tokens)) {
      found = [{ name: '', value: parseValue(tokens), line: token.line, argument: false }];
    } else {
      if (tokens.at('(')) statement.calls++;
      if (tokens.at(')') && statement.calls > 0) statement.calls--;
      tokens.take();
    }
    bindings.push(...found);
    if (found.length === 0 && !isMark(token, ';') && token.start < other.start) other = token;
  }
  return { bindings, otherLine: other.line, joinedLine: tokens.comments.guessedLine };
}

function atAssignment(tokens: Tokens): boolean {
  const { start, end } = tokens.next;
  return tokens.at('=') && !/[=!<>+*/-]/.test(tokens.source.charAt(start - 1)) && tokens.source[end] !== '=';
}

/** Prose may leave a bracket open, as in "[0, 1)", so only one that begins as a map does is parsed. */
function atUnnamed(tokens: Tokens): boolean {
  const { next, source } = tokens;
  // Anywhere but at the top, two round brackets are arithmetic.
  if (tokens.taken === 0 && tokens.at('(')) return isMark(tokens.after(next), '(');
  const subscript = tokens.at('[') && /[\w\])]/.test(source.charAt(next.start - 1));
  if (!tokens.at('[{') || subscript) return false;
  const second = tokens.after(next);
  if (second.kind === 'string' || isMark(second, OPENERS)) return true;
  return tokens.at('{') && second.kind !== 'mark' && isMark(tokens.after(second), ':');
}

function takeAssignment(tokens: Tokens, names: string[], argument: boolean): Binding[] {
  if (!startsValue(tokens)) return [];
  const { line } = tokens.next;
  const values = [parseValue(tokens)];
  const sameLine = (): boolean => !tokens.source.slice(tokens.taken, tokens.next.start).includes('\n');
  while (!argument && sameLine() && tokens.skip(',') && sameLine() && startsValue(tokens)) {
    values.push(parseValue(tokens));
  }
  const computed = (sameLine() && tokens.at('*+/%[')) || values.some(isCode);
  if (computed || names.length === 0) return [];
  if (names.length === values.length)
    return names.map((name, i) => ({ name, value: values[i], line, argument }));
  const value: Value = values.length === 1 ? values[0] : { kind: 'list', line, items: values };
  return [{ name: names[names.length - 1], value, line, argument }];
}
