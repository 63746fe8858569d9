import { Comments } from './comments';

export interface Token {
  kind: 'number' | 'string' | 'word' | 'mark' | 'end';
  /** A string's contents; for a mark, its ASCII form. */
  text: string;
  start: number;
  end: number;
  line: number;
}

const PROGRESS_STEP = 1 << 20;
const ODD_SPACE = /[\s\u200B]/;
const NUMBER = /[-+−]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/iy;
const WORD = /[\p{L}_$][\p{L}\p{M}\p{N}_$.]*/uy;

// Where a closing mark can be missing, the search for it is bounded, so that scanning stays linear.
// A quote that follows a letter is an apostrophe in prose. Word processors curl quotes either way round.
const STRING =
  /(?<![A-Za-z\\])[ufr]?(?:'((?:[^'\\\n]|\\.){0,10000})'|"((?:[^"\\\n]|\\.){0,10000})"|[‘’](.{0,200}?)[‘’](?!\p{L})|[“”„]([^“”„\n]{0,1000})[“”])/uy;

const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|(.))/g;
const ESCAPED: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

function unescape(text: string): string {
  return text.replace(ESCAPE, (whole, x?: string, u?: string, wide?: string, letter?: string) => {
    if (letter === undefined) return String.fromCodePoint(parseInt(x ?? u ?? wide ?? '', 16));
    return ESCAPED[letter] ?? (`\\'"/`.includes(letter) ? letter : whole);
  });
}

const isDigit = (c: string): boolean => c >= '0' && c <= '9';
const isPunctuation = (c: string): boolean =>
  c === ',' || c === ':' || c === '[' || c === ']' || c === '{' || c === '}' || c === '(' || c === ')';

/** Splits any text, prose included, into the tokens of Python and JSON. Comments are skipped. */
export class Tokens {
  /** The token that `take` will return. */
  next: Token;
  /** Where the last token taken ended. */
  taken = 0;

  readonly comments: Comments;
  private reported = 0;

  constructor(
    readonly source: string,
    private readonly progress: (share: number) => void,
  ) {
    this.comments = new Comments(source);
    this.next = this.scan(0, 1);
  }

  take(): Token {
    const token = this.next;
    this.taken = token.end;
    this.next = this.after(token);
    if (token.end - this.reported > PROGRESS_STEP) {
      this.reported = token.end;
      this.progress(token.end / this.source.length);
    }
    return token;
  }

  after(token: Token): Token {
    return this.scan(token.end, token.line);
  }

  /** Whether the next token is one of these marks. */
  at(marks: string): boolean {
    return isMark(this.next, marks);
  }

  skip(marks: string): boolean {
    const found = this.at(marks);
    if (found) this.take();
    return found;
  }

  // Marks, whole numbers and plain strings are nearly all of a large file, so no pattern is run for them.
  private scan(start: number, line: number): Token {
    const { source } = this;
    for (; start < source.length; start++) {
      const first = source[start];
      if (first === ' ') continue;
      if (first === '\n') {
        line++;
        continue;
      }
      if (isPunctuation(first)) return { kind: 'mark', text: first, start, end: start + 1, line };
      const skipped = isDigit(first) ? start : this.comments.end(start, line);
      if (skipped > start) {
        for (; start < skipped; start++) if (source[start] === '\n') line++;
        start--;
        continue;
      }
      const plain = this.scanPlain(start, line);
      if (plain) return plain;
      const continued = first === '\\' && source[start + 1] === '\n';
      if (!continued && !ODD_SPACE.test(first)) return this.scanAny(start, line);
    }
    return { kind: 'end', text: '', start, end: start, line };
  }

  private scanPlain(start: number, line: number): Token | null {
    const { source } = this;
    const first = source[start];
    let end = start + 1;
    if (isDigit(first)) {
      while (isDigit(source[end])) end++;
      return isPunctuation(source[end])
        ? { kind: 'number', text: source.slice(start, end), start, end, line }
        : null;
    }
    const before = source[start - 1];
    if ((first !== "'" && first !== '"') || (before !== ' ' && !isPunctuation(before))) return null;
    while (end < source.length && source[end] !== first && source[end] !== '\\' && source[end] !== '\n')
      end++;
    return source[end] === first
      ? { kind: 'string', text: source.slice(start + 1, end), start, end: end + 1, line }
      : null;
  }

  private scanAny(start: number, line: number): Token {
    const token = (kind: Token['kind'], text: string, length = text.length): Token => {
      return { kind, text, start, end: start + length, line };
    };
    const number = this.match(NUMBER, start);
    if (number) return token('number', number[0].replaceAll('_', '').replace('−', '-'), number[0].length);
    const string = this.match(STRING, start);
    if (string)
      return token('string', unescape(string[1] ?? string[2] ?? string[3] ?? string[4]), string[0].length);
    const word = this.match(WORD, start);
    if (word) return token('word', word[0]);
    // Chinese keyboards type full-width commas, colons and brackets.
    return token('mark', this.source[start].normalize('NFKC'), 1);
  }

  private match(pattern: RegExp, start: number): RegExpExecArray | null {
    pattern.lastIndex = start;
    return pattern.exec(this.source);
  }
}

export function isMark({ kind, text }: Token, marks: string): boolean {
  return kind === 'mark' && text.length === 1 && marks.includes(text);
}
