import type { Choices } from '../choices';
import type { Separator } from './separator';

const PLAIN = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.'’ \u00a0\u202f])\d{3}(?:\1\d{3}){0,6}(?:(?!\1)[.,]\d+)?$/;
const INFINITE = /^\+?(?:inf|infinity|∞)$/i;
/** 1,234 and 1.234 are each a little over one in some countries, and over a thousand in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** NaN for text. A lone point or comma is taken as the decimal mark. */
export function parseNumber(word: string): number {
  if (PLAIN.test(word)) return Number(word.replace(',', '.'));
  if (word[0] === '−') return parseNumber(`-${word.slice(1)}`);
  const grouped = GROUPED.exec(word);
  if (grouped) return Number(word.replaceAll(grouped[1], '').replace(',', '.'));
  return INFINITE.test(word) ? Infinity : NaN;
}

export function isAmbiguous(word: string): boolean {
  const mark = word[word.length - 4];
  return (mark === '.' || mark === ',') && AMBIGUOUS.test(word);
}

/** The decimal mark, going by the file's other numbers and then by its separator. */
export function askDecimalMark(
  choices: Choices,
  words: string[],
  separator: Separator,
  example: { text: string; line: number },
): '.' | ',' {
  const shows = (mark: RegExp): boolean =>
    words.some((word) => mark.test(word) && !isAmbiguous(word) && !Number.isNaN(parseNumber(word)));
  const [point, comma] = [shows(/^[^.]*\.\d+$/), shows(/^[^,]*,\d+$/)];
  const written = example.text.includes('.') ? 'point' : 'comma';
  // Between commas, "3,4" is as likely to be the name of a cell as a number.
  const usual = written === 'point' ? separator === 'comma' : separator === 'semicolon';
  const shown = usual || point === comma ? written : point ? 'point' : 'comma';
  const settled = usual || point !== comma || (written === 'point' && separator !== 'semicolon');
  // With two files the question is put once, and its answer serves the other only where that is unclear.
  const earlier = choices.asked.find(({ name }) => name === 'decimal');
  if (earlier) return (settled ? shown : earlier.value) === 'point' ? '.' : ',';
  const mark = choices.one(
    'decimal',
    [
      { value: 'point', label: { key: 'option.decimalPoint' } },
      { value: 'comma', label: { key: 'option.decimalComma' } },
    ],
    shown,
    settled ? undefined : { key: 'csv.doubtDecimal', values: example },
  );
  return mark === 'point' ? '.' : ',';
}
