export const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', bar: '|', space: ' ' };
export type Separator = keyof typeof SEPARATORS;

const SAMPLE_LENGTH = 100_000;

/** Papa Parse's own guess goes by the first ten rows' widths, which a title or decimal commas mislead. */
export function guessSeparator(text: string): Separator {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, 'q')
    .split('\n')
    .filter((line) => /\S/.test(line) && !/^# \w/.test(line));
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  const commas = count(/,/);
  const commasOutsideNumbers = count(/(?<!\d),|,(?!\d)/);
  const [[rival, rivals]] = (
    [
      ['tab', count(/(?<![,;])\t(?![,;])/)],
      ['semicolon', count(/;/)],
      ['bar', count(/\|/)],
    ] as [Separator, number][]
  ).sort((a, b) => b[1] - a[1]);
  if (rivals > 0 && rivals >= commasOutsideNumbers && rivals * 2 > commas) return rival;
  return count(/^[^,]*$/) > commas * 2 && count(/\S +\S/) * 2 > lines.length ? 'space' : 'comma';
}
