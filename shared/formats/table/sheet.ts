import Papa from 'papaparse';
import { Problem } from '../../locales/problem';
import { withRoom } from '../../maps/columns';
import { checkGraphSize, MAX_CELLS, MAX_EDGES, MAX_NODES } from '../../maps/limits';
import type { Choices } from '../choices';
import { unguard } from './guard';
import { askDecimalMark, isAmbiguous, parseNumber } from './numbers';
import { SEPARATORS, type Separator } from './separator';
import { Words } from './words';

/** A cost for every edge, and a name, a position and a heuristic value for every node. */
const MAX_WORDS = MAX_EDGES + 4 * MAX_NODES;
const ROWS_BETWEEN_REPORTS = 20_000;

/**
 * The rows of a text that are not empty, without the empty cells at their ends. Each different text is kept
 * and parsed once, as a word, and a cell is its word's number: a million rows are a few flat arrays.
 */
export class Sheet {
  height = 0;
  private readonly known = new Words();
  /** The first is the empty cell's. */
  readonly words: string[] = this.known.list;
  private readonly numbers: number[] = [NaN];
  private cells = new Int32Array();
  private starts = new Int32Array(1);
  private lines = new Int32Array();
  private readonly hashed = new Set<number>();
  private decimalMark?: string;

  constructor(
    text: string,
    private readonly separator: Separator,
    private readonly choices: Choices,
    progress: (share: number) => void,
  ) {
    const rows = separator === 'space' ? text.replace(/ +/g, ' ').replace(/^ /gm, '') : text;
    let line = 1;
    let lineEnd = rows.indexOf('\n');
    Papa.parse<string[]>(rows, {
      delimiter: SEPARATORS[separator],
      newline: '\n',
      // The fast mode splits the whole text into lines first, and is slower for it.
      fastMode: false,
      step: ({ data, errors, meta }) => {
        if (errors.length > 0) throw new Problem('csv.quotes', { line });
        this.add(data, line);
        for (; lineEnd >= 0 && lineEnd < meta.cursor; lineEnd = rows.indexOf('\n', lineEnd + 1))
          if (++line % ROWS_BETWEEN_REPORTS === 0) progress(meta.cursor / rows.length);
      },
    });
  }

  private add(row: string[], line: number): void {
    const start = this.starts[this.height];
    checkGraphSize(0, this.height - MAX_NODES);
    if (start + row.length > MAX_CELLS + MAX_NODES || this.words.length + row.length > MAX_WORDS)
      throw new Problem('csv.tooLarge', { line });
    this.cells = withRoom(this.cells, start + row.length);
    let end = start;
    for (let column = 0; column < row.length; column++) {
      const text = unguard(row[column]);
      const word = this.known.numberOf(text);
      if (word === this.numbers.length) this.numbers.push(parseNumber(text));
      this.cells[start + column] = word;
      if (word > 0) end = start + column + 1;
    }
    if (end === start) return;
    if (row[0].trimStart()[0] === '#') this.hashed.add(this.height);
    this.lines = withRoom(this.lines, this.height + 1);
    this.starts = withRoom(this.starts, this.height + 2);
    this.lines[this.height++] = line;
    this.starts[this.height] = end;
  }

  line(row: number): number {
    return this.lines[row];
  }

  /** False where an apostrophe marks the `#` as part of a name. */
  beginsWithHash(row: number): boolean {
    return this.hashed.has(row);
  }

  width(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }

  /** How many empty cells the row begins with. */
  indent(row: number): number {
    let column = 0;
    while (this.word(row, column) === 0) column++;
    return column;
  }

  word(row: number, column: number): number {
    return column < this.width(row) ? this.cells[this.starts[row] + column] : 0;
  }

  text(row: number, column: number): string {
    return this.words[this.word(row, column)];
  }

  texts(row: number, left = 0): string[] {
    return Array.from({ length: this.width(row) - left }, (_, column) => this.text(row, left + column));
  }

  /** Enough to tell what a table is by, but perhaps a thousand times too small. NaN for text. */
  roughNumber(row: number, column: number): number {
    return this.numbers[this.word(row, column)];
  }

  isNumber(row: number, column: number): boolean {
    return !Number.isNaN(this.roughNumber(row, column));
  }

  isText(row: number, column: number): boolean {
    return this.word(row, column) > 0 && !this.isNumber(row, column);
  }

  /** NaN for text. The decimal mark is asked for only when a number that is used depends on it. */
  number(row: number, column: number): number {
    const word = this.word(row, column);
    const text = this.words[word];
    if (!isAmbiguous(text)) return this.numbers[word];
    this.decimalMark ??= askDecimalMark(this.choices, this.words, this.separator, {
      text,
      line: this.line(row),
    });
    return text.includes(this.decimalMark) ? this.numbers[word] : Math.round(this.numbers[word] * 1000);
  }
}
