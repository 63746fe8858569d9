export interface Token {
  kind: 'number' | 'string' | 'word' | 'mark' | 'end';
  /** A string's contents; for a mark, its ASCII form. */
  text: string;
  start: number;
  end: number;
  line: number;
}

// Where a closing mark can be missing, the search for it is bounded, so that scanning stays linear.
const SPACE = /[\s\u200B]+|\\\n|(?:#|\/\/).*|\/\*[^]{0,10000}?\*\/|"""[^]*?"""|'''[^]*?'''/y;
const NUMBER = /[-+−]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/iy;
const WORD = /[\p{L}_$][\p{L}\p{M}\p{N}_$.]*/uy;

// A quote that follows a letter is an apostrophe in prose. Word processors curl quotes either way round.
const STRING =
  /(?<![A-Za-z])[ufr]?(?:'((?:[^'\\\n]|\\.){0,10000})'|"((?:[^"\\\n]|\\.){0,10000})"|[‘’](.{0,1000}?)[‘’](?!\p{L})|[“”„](.{0,1000}?)[“”])/uy;

const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|(.))/g;
const ESCAPED: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

function unescape(text: string): string {
  return text.replace(ESCAPE, (whole, x?: string, u?: string, wide?: string, letter?: string) => {
    if (letter === undefined) return String.fromCodePoint(parseInt(x ?? u ?? wide ?? '', 16));
    return ESCAPED[letter] ?? (`\\'"/`.includes(letter) ? letter : whole);
  });
}

/** Splits any text, prose included, into the tokens of Python and JSON. Comments are skipped. */
export class Tokens {
  /** The token that `take` will return. */
  next: Token;
  /** Where the last token taken ended. */
  taken = 0;

  constructor(readonly source: string) {
    this.next = this.scan(0, 1);
  }

  take(): Token {
    const token = this.next;
    this.taken = token.end;
    this.next = this.after(token);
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

  private scan(start: number, line: number): Token {
    for (let space; (space = this.match(SPACE, start)?.[0]); start += space.length) {
      for (let at = space.indexOf('\n'); at >= 0; at = space.indexOf('\n', at + 1)) line++;
    }
    const token = (kind: Token['kind'], text: string, length = text.length): Token => {
      return { kind, text, start, end: start + length, line };
    };
    const first = this.source[start];
    if (first === undefined) return token('end', '');
    if (',:[]{}()'.includes(first)) return token('mark', first);
    const number = this.match(NUMBER, start);
    if (number) return token('number', number[0].replaceAll('_', '').replace('−', '-'), number[0].length);
    const string = this.match(STRING, start);
    if (string)
      return token('string', unescape(string[1] ?? string[2] ?? string[3] ?? string[4]), string[0].length);
    const word = this.match(WORD, start);
    if (word) return token('word', word[0]);
    // Chinese keyboards type full-width commas, colons and brackets.
    return token('mark', first.normalize('NFKC'), 1);
  }

  private match(pattern: RegExp, start: number): RegExpExecArray | null {
    pattern.lastIndex = start;
    return pattern.exec(this.source);
  }
}

export function isMark({ kind, text }: Token, marks: string): boolean {
  return kind === 'mark' && text.length === 1 && marks.includes(text);
}
