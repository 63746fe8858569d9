import Papa from 'papaparse';
import { guard } from './guard';

/** A string is text, whatever it looks like; null is an empty cell. */
export type CsvCell = string | number | null;

/** The text of a CSV file. It begins with a byte order mark, without which Excel does not read UTF-8. */
export function writeCsv(rows: CsvCell[][]): string {
  const text = Papa.unparse(
    rows.map((row) => row.map(written)),
    // Where the list separator is not the comma, a bare one of these would begin a new, unguarded cell.
    { quotes: (cell: unknown) => typeof cell === 'string' && /[;\t|]/.test(cell) },
  );
  return `\uFEFF${text}\r\n`;
}

function written(cell: CsvCell): CsvCell {
  if (typeof cell === 'string') return guard(cell);
  return cell === Infinity ? 'inf' : cell;
}
