import { Problem } from '#shared/locales/problem';

/** A number as people type one: with a decimal point or comma, in narrow or full-width digits. */
export function parseNumber(text: string): number {
  const plain = text.normalize('NFKC').trim().replace('−', '-');
  if (/^[1-9]\d{0,2},\d{3}$/.test(plain)) throw new Problem('edit.ambiguousNumber', { text });
  const value = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain)
    ? Number(plain.replace(',', '.'))
    : NaN;
  if (!Number.isFinite(value)) throw new Problem('edit.notNumber', { text });
  return value;
}

export function parseCost(text: string): number {
  const cost = parseNumber(text);
  if (cost < 0) throw new Problem('edit.negative', { text });
  return Math.abs(cost);
}

export function parsePositive(text: string): number {
  const value = parseNumber(text);
  if (value <= 0) throw new Problem('edit.notPositive', { text });
  return value;
}

/** Thousands may be grouped. */
export function parseWhole(text: string, min: number, max: number): number {
  const value = parseNumber(text.replace(/[,\s_](?=\d{3}\b)/g, ''));
  if (!Number.isInteger(value) || value < min || value > max)
    throw new Problem('edit.notWholeBetween', { text, min, max });
  return value;
}
