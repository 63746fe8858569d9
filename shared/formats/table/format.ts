import type { Format } from '../format';

const SAMPLE_LENGTH = 100_000;
const CODE = /^\s*<|\{|\[\s*[[('"\d-]/;
const NUMBER = /^-?\d[\d.]*$/;

function recognises(text: string): boolean {
  if (CODE.test(text)) return false;
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split('\n')
    .filter((line) => /[^\s,;]/.test(line) && !/^# ./.test(line));
  const most = (isRow: (line: string) => boolean): boolean => {
    const rows = lines.filter(isRow).length;
    return rows >= 2 && rows >= lines.length * 0.6;
  };
  return (
    // Neither a sentence nor a query of a Moving AI scenario is a row.
    most((line) => /\S *[\t,;]/.test(line) && !/[a-z][.!?]$|\.map\t/.test(line)) ||
    most((line) => {
      const words = line.trim().split(/ +/);
      return words.length > 1 && words.slice(words.length === 3 ? 2 : 0).every((word) => NUMBER.test(word));
    })
  );
}

export const table: Format = {
  extensions: ['.csv', '.tsv'],
  recognises,
  choices: [
    'contents',
    'separator',
    'decimal',
    'header',
    'fromColumn',
    'toColumn',
    'cost',
    'direction',
    'positions',
    'wall',
  ],
  second: ['.csv', '.tsv', '.txt'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
