import { Problem } from '../../locales/problem';
import { checkGraphSize, checkGridSize } from '../../maps/limits';
import { excerpt } from '../text';
import { isMark, type Token, type Tokens } from './tokens';
import { isDict, isList, type Code, type Entry, type Value } from './values';

export const OPENERS = '([{';
const CLOSERS = ')]}';

/** Far deeper than any map, and far shallower than the call stack. */
const MAX_DEPTH = 32;

const CONSTANTS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['none', null],
  ['null', null],
  ['nan', null],
  ...['inf', 'infinity', 'math.inf', 'np.inf', 'numpy.inf', 'sys.maxsize'].map((word): [string, Value] => [
    word,
    Infinity,
  ]),
]);

/** Calls that only hand on the data inside them. */
const WRAPPER = /(^|\.)(float|list|tuple|set|frozenset|array|asarray|matrix|\w*dict|\w*graph)$/i;

export function startsValue(tokens: Tokens): boolean {
  const { kind } = tokens.next;
  return kind === 'number' || kind === 'string' || tokens.at(OPENERS) || startsWrapper(tokens);
}

function startsWrapper(tokens: Tokens): boolean {
  const { next } = tokens;
  return next.kind === 'word' && WRAPPER.test(next.text) && isMark(tokens.after(next), '(');
}

/** Takes one value. A lone word or mark that is no value is taken as code. */
export function parseValue(tokens: Tokens, depth = 0): Value {
  if (tokens.at(OPENERS)) return parseBrackets(tokens, depth);
  if (startsWrapper(tokens)) return parseWrapper(tokens, depth);
  const token = tokens.take();
  if (token.kind === 'number') return Number(token.text);
  if (token.kind === 'string') return token.text;
  const constant = CONSTANTS.get(token.text.toLowerCase());
  return constant === undefined ? codeFrom(tokens, token) : constant;
}

function codeFrom(tokens: Tokens, { start, line }: Token): Code {
  return { kind: 'code', line, text: excerpt(tokens.source.slice(start, tokens.taken)) };
}

function parseWrapper(tokens: Tokens, depth: number): Value {
  const name = tokens.take();
  const { items, entries } = parseContents(tokens, depth);
  if (name.text === 'float' && typeof items[0] === 'string' && /^inf(inity)?$/i.test(items[0]))
    return Infinity;
  if (items.length === 0 && /dict$/i.test(name.text)) return { kind: 'dict', line: name.line, entries };
  if (items.length === 0 && entries.length === 0) return { kind: 'list', line: name.line, items };
  const data = items.find((item) => isList(item) || isDict(item));
  if (isDict(data) && /undirected/i.test(name.text)) data.undirected = true;
  return data ?? codeFrom(tokens, name);
}

function parseBrackets(tokens: Tokens, depth: number): Value {
  const open = tokens.next;
  const { items, entries, comprehension } = parseContents(tokens, depth);
  if (comprehension) return codeFrom(tokens, open);
  if (entries.length === 0 && (items.length > 0 || open.text !== '{')) {
    return { kind: 'list', line: open.line, items };
  }
  return { kind: 'dict', line: open.line, entries };
}

interface Contents {
  items: Value[];
  entries: Entry[];
  comprehension: boolean;
}

/** Refuses a literal as soon as it outgrows every map, before its values fill the memory. */
function checkSize({ items, entries }: Contents): void {
  const [first, last] = [items[0], items[items.length - 1]];
  // An edge can be listed both ways.
  checkGraphSize(entries.length, isList(first) || isDict(first) ? items.length / 2 : 0);
  if (isList(first) && isList(last) && first.items.length === last.items.length)
    checkGridSize(first.items.length, items.length);
  else checkGridSize(items.length, 1);
}

function parseContents(tokens: Tokens, depth: number): Contents {
  const open = tokens.take();
  if (depth > MAX_DEPTH) throw new Problem('literal.deep', { line: open.line });
  const contents: Contents = { items: [], entries: [], comprehension: false };
  const separator = open.text === '{' ? ':' : open.text === '(' ? '=' : '';
  const keyStops = `,${separator}`;
  // NumPy prints its arrays with spaces for commas.
  let spaced = open.text === '[';
  const atEnd = (): boolean => tokens.at(CLOSERS) || tokens.next.kind === 'end';

  // Whatever follows a value where a comma should be makes the whole of it code.
  const parseItem = (stops: string): Value => {
    const first = tokens.next;
    const value = atEnd() ? codeFrom(tokens, first) : parseValue(tokens, depth + 1);
    const stray = tokens.next;
    const alike = typeof value === 'number' ? stray.kind === 'number' : isList(value) && tokens.at('[');
    if (spaced && alike && stray.start > tokens.taken) return value;
    while (!atEnd() && !tokens.at(stops)) {
      contents.comprehension ||= tokens.next.kind === 'word' && tokens.next.text === 'for';
      parseValue(tokens, depth + 1);
    }
    return tokens.next === stray ? value : codeFrom(tokens, stray.line === first.line ? first : stray);
  };

  while (!atEnd()) {
    const first = tokens.next;
    const item = parseItem(keyStops);
    if (tokens.skip(separator)) {
      // JavaScript's objects and Python's `dict(A=1)` leave the quotes off their keys.
      const bare = first.kind === 'word' && typeof item === 'object' && item?.kind === 'code';
      contents.entries.push({
        key: bare && item.text === first.text ? first.text : item,
        value: parseItem(','),
        line: first.line,
      });
    } else if (open.text === '{' && contents.entries.length > 0) {
      contents.entries.push({ key: codeFrom(tokens, first), value: null, line: first.line });
    } else {
      contents.items.push(item);
    }
    checkSize(contents);
    if (tokens.skip(',')) spaced = false;
  }
  if (open.text === '{' && contents.entries.length > 0 && contents.items.length > 0) {
    contents.entries.unshift({ key: codeFrom(tokens, open), value: null, line: open.line });
  }

  const close = tokens.take();
  if (close.kind === 'end') throw new Problem('literal.unclosed', { open: open.text, line: open.line });
  if (close.text !== CLOSERS[OPENERS.indexOf(open.text)]) {
    const values = { close: close.text, line: close.line, open: open.text, openLine: open.line };
    throw new Problem('literal.mismatch', values);
  }
  return contents;
}
