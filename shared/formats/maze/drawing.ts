import { MEANINGS, SYMBOLS } from './symbols';

export interface Line {
  text: string;
  /** From 1. */
  line: number;
}

const FOREIGN = new RegExp(`[^${Object.values(SYMBOLS).join('')},;\\s]`);
const GROUND = /[#█■%.·]/;
/** Rows of nothing but `#` are also banners in code. */
const INSIDE = /[^#█■%,;\s]|[#█■%] +[#█■%]/;

/** Enough for a title and a legend. */
const MOST_OTHER_LINES = 8;

/** The lines that draw a maze and those around them, or null if the text is something else. */
export function findDrawing(source: string): { rows: Line[]; others: Line[] } | null {
  const lines: (Line & { drawn: boolean })[] = [];
  let foreign = 0;
  for (let start = 0, line = 1; start < source.length; line++) {
    const lineEnd = source.indexOf('\n', start);
    const end = lineEnd < 0 ? source.length : lineEnd;
    const text = source.slice(start, end);
    start = end + 1;
    if (!/[^,;\s]/.test(text)) continue;
    const drawn = !FOREIGN.test(text);
    if (!drawn && (++foreign > MOST_OTHER_LINES || /[[{<]/.test(text))) return null;
    if (
      !drawn &&
      isCostRow(
        text,
        lines.some((line) => line.drawn),
      )
    )
      return null;
    lines.push({ text, line, drawn });
  }

  const drawn = lines.filter((line) => line.drawn);
  const has = (pattern: RegExp): boolean => drawn.some(({ text }) => pattern.test(text));
  const hasEnds = has(/s/i) && has(/g/i);
  if (!has(GROUND) || !has(INSIDE) || (drawn.length <= foreign && !hasEnds)) return null;
  if (has(/[,;]/) && !drawn.every(({ text }) => /[,;]/.test(text))) return null;

  // An outer row with a mistake in it must be reported, and not taken for a title.
  const isRow = (line: (typeof lines)[number]): boolean => line.drawn || isMostlyGround(line.text);
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  return { rows: lines.slice(first, last + 1), others: lines.filter((_, i) => i < first || i > last) };
}

/** A table's row with costs in it. Above the drawing, bare numbers are its size or a ruler. */
function isCostRow(text: string, belowDrawing: boolean): boolean {
  const cells = text
    .trim()
    .split(/[,;\t]/)
    .map((cell) => cell.trim());
  return (
    cells.length > 1 &&
    cells.every((cell) => /^(?:[#x.sg]|[\d.]+)$/i.test(cell)) &&
    (belowDrawing || cells.some((cell) => MEANINGS.has(cell)))
  );
}

function isMostlyGround(text: string): boolean {
  let balance = 0;
  for (const symbol of text) if (!/[,;\s]/.test(symbol)) balance += MEANINGS.has(symbol) ? 1 : -2;
  return balance > 0 && GROUND.test(text) && !/\p{L}{3}/u.test(text);
}
