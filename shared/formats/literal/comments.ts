/** Longer than people let a line of code run. */
const LONG_LINE = 160;
const LONGEST_COMMENT = 400;
const LONGEST_BLOCK = 10_000;

const ASSIGNS_DATA = /\w ?= ?(?:[\w.]{1,30}\()?[[{]/;
const COMMENTED_OUT = /^\s*(?:#|\/\/) ?\w+ ?=/;

const NAME = String.raw`(?:start|source|goal|target|heuristic|graph|grid|maze)\w{0,12}|\b[a-z_]\w{0,40}`;
const DATA = String.raw`[[{('"‘“]|[\w.]{1,30}\(|\d+(?![ ,]*[a-z]+ ?[,)])`;
/** Where code takes up again: at an assignment, a dict's key, a row, a pair, a comment or a closing bracket. */
const CODE = new RegExp(
  String.raw`(?:${NAME})(?:, ?\w{1,40})? ?= ?(?:${DATA})|(?<![a-z])(?:['"][^'"]{1,60}['"]|\b\d+) ?: ?[[{(\d]|` +
    String.raw`\[ ?[-\d'"]|\( ?['"]|#|(?<![[{][^\]}]{0,60})[\]}]`,
  'i',
);
/** A line break that was dropped, and not turned into a space, glues the comment's last word to the name. */
const GLUED = /^[a-z]+?(?=(?:start|source|goal|target|heuristic|graph|grid|maze)\w* ?=)/i;

const PROMPT = />>>|\.\.\.:?(?=\s)|(?:In |Out)\[\d+\]:/y;

/** Finds the ends of comments and of an interpreter's prompts. Asked in order, it reads each line once. */
export class Comments {
  /** The first line on which a comment had to be ended by guessing, or 0. */
  guessedLine = 0;
  private readonly prompted: boolean;
  private line = { start: 0, end: -1, joined: false };
  private readonly closers = new Map<string, number>();

  constructor(private readonly source: string) {
    this.prompted = source.includes('>>>') || /In \[\d+\]:/.test(source);
  }

  /** Where the comment or prompt that begins here ends: `start` itself if none does. */
  end(start: number, line: number): number {
    const { source } = this;
    const first = source[start];
    if (first === '#' || (first === '/' && source[start + 1] === '/'))
      return this.lineCommentEnd(start, line);
    if (first === '/' && source[start + 1] === '*') return this.blockEnd(start, '*/', LONGEST_BLOCK);
    if ((first === '"' || first === "'") && source[start + 1] === first && source[start + 2] === first)
      return this.blockEnd(start, first.repeat(3), Infinity);
    return this.prompted ? this.promptEnd(start) : start;
  }

  private blockEnd(start: number, closer: string, longest: number): number {
    const from = start + closer.length;
    let at = this.closers.get(closer) ?? 0;
    if (at >= 0 && at < from) this.closers.set(closer, (at = this.source.indexOf(closer, from)));
    return at < 0 || at - start > longest ? start : at + closer.length;
  }

  private promptEnd(start: number): number {
    PROMPT.lastIndex = start;
    const prompt = PROMPT.exec(this.source)?.[0];
    if (!prompt) return start;
    // Dots elsewhere in a line stand for data that was left out, which must not pass unnoticed.
    const line = this.lineAround(start);
    return prompt !== '...' || line.joined || start === line.start ? start + prompt.length : start;
  }

  private lineCommentEnd(start: number, line: number): number {
    const { end, joined } = this.lineAround(start);
    if (!joined) return end;
    const comment = this.source.slice(start + 1, Math.min(end, start + LONGEST_COMMENT));
    const code = CODE.exec(comment);
    const glued = code ? (GLUED.exec(code[0])?.[0].length ?? 0) : 0;
    const commentEnd = start + 1 + (code ? code.index + glued : comment.length);
    if (commentEnd < end) this.guessedLine ||= line;
    return commentEnd;
  }

  /** `start` is after the indent. A joined line is many lines whose breaks were lost in copying. */
  private lineAround(at: number): typeof this.line {
    if (at <= this.line.end) return this.line;
    const { source } = this;
    const start = source.lastIndexOf('\n', at) + 1;
    const lineEnd = source.indexOf('\n', at);
    const end = lineEnd < 0 ? source.length : lineEnd;
    const text = source.slice(start, end);
    const joined =
      (text.length > LONG_LINE && ASSIGNS_DATA.test(text) && !COMMENTED_OUT.test(text)) ||
      (this.line.end < 0 && text.trim().length === source.trim().length);
    return (this.line = { start: start + text.search(/\S/), end, joined });
  }
}
