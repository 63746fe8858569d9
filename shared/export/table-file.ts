import { writeCsv, type CsvCell } from '../formats/table/write-csv';
import type { ExtensionOf } from './kinds';

export interface Table {
  title: string;
  heads: string[];
  rows: CsvCell[][];
  /** Lines below it: what was left out, and the data's credit. */
  notes: string[];
}

function oneLine(cell: CsvCell): string {
  return String(cell ?? '').replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

function markdown({ title, heads, rows, notes }: Table): string {
  // Any ASCII punctuation may be escaped in CommonMark. These can begin markup, a link, an emoji or mathematics.
  const text = (cell: CsvCell): string =>
    oneLine(cell).replace(/[\\`*_~[\]<>&|$#!@]|:(?=\S)|(?<=www)\./gi, '\\$&');
  const line = (cells: CsvCell[]): string => `| ${cells.map(text).join(' | ')} |`;
  const table = [line(heads), line(heads.map(() => '---')), ...rows.map(line)].join('\n');
  return `${[`**${text(title).trim()}**`, table, ...notes.map((note) => `*${text(note).trim()}*`)].join('\n\n')}\n`;
}

/** From α on. As mathematics they need no other engine. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon phi chi psi omega';

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  '→': '$\\rightarrow$',
  '←': '$\\leftarrow$',
  '∞': '$\\infty$',
  '≤': '$\\leq$',
  ...Object.fromEntries(
    GREEK.split(' ').map((name, i) => [String.fromCharCode(0x3b1 + i), name === 'o' ? '$o$' : `$\\${name}$`]),
  ),
};

/** A whole document. Letters that pdfLaTeX lacks, such as Chinese, need XeLaTeX or LuaLaTeX. */
function latex({ title, heads, rows, notes }: Table): string {
  // Braces keep `[` and `*` from being read as part of the row's end before them, and `--` from becoming a dash.
  const text = (cell: CsvCell): string =>
    oneLine(cell).replace(
      /[\\~^<>|"→←∞≤α-ω&%$#_{}[\]*`]|-(?=-)/g,
      (letter) =>
        LATEX[letter] ??
        (/[&%$#_{}]/.test(letter) ? `\\${letter}` : `{${letter}}${letter === '-' ? '{}' : ''}`),
    );
  const line = (cells: CsvCell[]): string => `${cells.map(text).join(' & ')} \\\\`;
  const lengths = heads.map((head, i) =>
    rows.reduce((most, row) => Math.max(most, oneLine(row[i]).length), head.length),
  );
  const weights = lengths.map((length) => Math.min(45, length + 4));
  const whole = weights.reduce((sum, weight) => sum + weight);
  const columns = weights.map(
    (weight) =>
      `>{\\raggedright\\arraybackslash}p{\\dimexpr${(weight / whole - 0.0005).toFixed(3)}\\linewidth-2\\tabcolsep}`,
  );
  const body = [
    `\\section*{${text(title)}}`,
    '\\small',
    `\\begin{longtable}{${columns.join('\n  ')}}`,
    `\\toprule\n${line(heads)}\n\\midrule\n\\endhead`,
    ...rows.map(line),
    '\\bottomrule\n\\end{longtable}',
    ...notes.map((note) => `${text(note)}\\par`),
  ].join('\n');
  const opening = /\p{Script=Han}/u.test(body)
    ? '% !TEX program = xelatex\n\\documentclass{ctexart}'
    : /[^\n -\u017f–—‘’“”…]/.test(body)
      ? '% !TEX program = xelatex\n\\documentclass{article}\n\\usepackage{fontspec}\n\\IfFontExistsTF{NewCM10-Book.otf}{\\setmainfont{NewCM10-Book.otf}}{\\setmainfont{DejaVu Serif}}'
      : '\\documentclass{article}\n\\usepackage[T1]{fontenc}';
  return `${opening}\n\\usepackage[landscape,margin=2cm]{geometry}\n\\usepackage{array,booktabs,longtable}\n\\begin{document}\n${body}\n\\end{document}\n`;
}

export const TABLE_FILES: Record<ExtensionOf<'table'>, (table: Table) => string> = {
  csv: ({ heads, rows, notes }) => writeCsv([heads, ...rows, ...notes.map((note) => [note])]),
  md: markdown,
  tex: latex,
};
