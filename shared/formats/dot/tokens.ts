import { Problem } from '../../locales/problem';
import { excerpt } from '../text';

export interface Token {
  /** `id`, `quoted`, `html` or `end`; otherwise the keyword in lower case, or the symbol. */
  kind: string;
  /** Without its quotes or angle brackets, and with its escapes as written. */
  text: string;
  line: number;
}

const BLANK = /\s+|(?:\/\/|#)[^\n]*/y;
const WORD = /(?:[a-z_\u00A1-\uFFFF][\w\u00A1-\uFFFF]*|-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)/iy;
/** What touches a word, and yet does not begin a symbol. */
const WORD_TAIL = /-?[\w.\u00A1-\uFFFF]+/y;
const SYMBOL = /->|--|[^]/y;
const KEYWORDS = new Set(['strict', 'graph', 'digraph', 'subgraph', 'node', 'edge']);

export class Tokens {
  next: Token;
  at = 0;
  private line = 1;

  constructor(
    private readonly text: string,
    start: number,
  ) {
    this.advance(start);
    this.next = this.scan();
  }

  take(): Token {
    const token = this.next;
    this.next = this.scan();
    return token;
  }

  accept(kind: string): boolean {
    if (this.next.kind !== kind) return false;
    this.take();
    return true;
  }

  expect(kind: string): void {
    if (!this.accept(kind)) throw this.unexpected();
  }

  unexpected(): Problem {
    const { kind, text, line } = this.next;
    return new Problem(kind === 'end' ? 'file.truncated' : 'dot.syntax', { line, text: excerpt(text) });
  }

  private advance(to: number): string {
    const from = this.at;
    for (; this.at < to; this.at++) if (this.text[this.at] === '\n') this.line++;
    return this.text.slice(from, to);
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.advance(pattern.lastIndex) : undefined;
  }

  private scan(): Token {
    const { text } = this;
    for (;;) {
      if (text.startsWith('/*', this.at)) {
        const end = text.indexOf('*/', this.at + 2);
        if (end < 0) throw new Problem('dot.unclosed', { line: this.line, open: '/*' });
        this.advance(end + 2);
      } else if (!this.match(BLANK)) break;
    }
    const { line } = this;
    const first = text[this.at];
    if (first === undefined) return { kind: 'end', text: '', line };
    if (first === '"' || first === '<') {
      const end = first === '"' ? quoteEnd(text, this.at) : htmlEnd(text, this.at);
      if (end < 0) throw new Problem('dot.unclosed', { line, open: first });
      return { kind: first === '"' ? 'quoted' : 'html', text: this.advance(end + 1).slice(1, -1), line };
    }
    const word = this.match(WORD);
    if (word === undefined) {
      const symbol = this.match(SYMBOL)!;
      return { kind: symbol, text: symbol, line };
    }
    // Graphviz would split 1st into the nodes 1 and st, which nobody means.
    const rest = this.match(WORD_TAIL);
    if (rest) throw new Problem('dot.syntax', { line, text: excerpt(word + rest) });
    const lower = word.toLowerCase();
    return { kind: KEYWORDS.has(lower) ? lower : 'id', text: word, line };
  }
}

function quoteEnd(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === '"') return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

function htmlEnd(text: string, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === '<') depth++;
    else if (text[at] === '>' && --depth === 0) return at;
  }
  return -1;
}
