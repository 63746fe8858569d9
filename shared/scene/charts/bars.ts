import { cutToFit, textWidth, type Drawing, type Figure } from '../figures';
import type { Theme } from '../theme';
import type { Bars } from './chart';

const ROW = 25;
const SIZE = 12;

export function barChart({ rows }: Bars, width: number, theme: Theme): Drawing {
  const widest = (texts: string[]): number => Math.max(...texts.map((text) => textWidth(text, SIZE))) + 8;
  const left = Math.min(width * 0.45, widest(rows.map(({ label }) => label)));
  const room = width - left - widest(rows.map(({ text }) => text));
  const most = Math.max(...rows.map(({ value }) => (Number.isFinite(value) ? value! : 0))) || 1;
  const figures = rows.flatMap(({ label, value, text }, i): Figure[] => {
    const y = (i + 0.5) * ROW;
    const length = value ? Math.max(2, room * Math.min(1, value / most)) : 0;
    const words = { kind: 'text', y, size: SIZE, colour: theme.text, align: 'left' } as const;
    return [
      { ...words, x: 0, text: cutToFit(label, SIZE, left - 6) },
      { kind: 'rectangle', x: left, y: y - 7, width: length, height: 14, corner: 3, fill: theme.accent },
      { ...words, x: left + (length && length + 6), text },
    ];
  });
  return { width, height: rows.length * ROW, figures };
}
