import type { Message } from '../../locales/translate';
import { headedAs } from './columns';
import { isGridCell, withoutRulers } from './read-grid';
import { bareShape, hasEmptyDiagonal, isNoEdge, labelledShape, type MatrixShape } from './read-matrix';
import { columnsOf, sample, type Section } from './sections';

export type Contents = 'edges' | 'matrix' | 'grid';

export interface Guess {
  contents: Contents | 'nodes';
  /** A header or labels say so, and not merely the look of the cells. */
  stated: boolean;
  doubt?: Message;
}

const DOUBT: Message = { key: 'csv.doubtContents' };
const SAMPLE_COLUMNS = 200;

export function guessContents(section: Section): Guess {
  const { sheet, rows, left, right, caption } = section;
  const headed = headedAs(section);
  const labelled = labelledShape(section);
  const shape = labelled && !isMarkedGrid(section, labelled) ? labelled : null;
  const unruled = withoutRulers(section);
  if (unruled !== section) {
    const square = right - left === rows.length;
    return square && shape ? guessSquare(unruled, true) : { contents: 'grid', stated: true };
  }
  if (
    shape?.top &&
    shape.side !== null &&
    (!headed || (shape.body.length === shape.top.length && right - left > shape.top.length))
  )
    return { contents: 'matrix', stated: true };
  if (headed) return { contents: headed, stated: true };
  if (shape) return { contents: 'matrix', stated: true };

  const some = sample(rows);
  const columns = columnsOf(section).slice(0, SAMPLE_COLUMNS);
  const isEntry = (row: number, column: number): boolean =>
    isGridCell(section, row, column) || isNoEdge(sheet, row, column);
  const plain = some.filter((row) => columns.every((column) => isEntry(row, column)));
  if (!plain.includes(rows[0]) || plain.length * 5 < some.length * 4) {
    const body = some.length > 1 ? some.slice(1) : some;
    const listsNodes = body.every(
      (row) => sheet.isText(row, left) && columns.slice(1).every((column) => !sheet.isText(row, column)),
    );
    return { contents: listsNodes && columns.length !== 1 ? 'nodes' : 'edges', stated: false };
  }

  if (caption !== null && /^\W*(?:grid|maze|网格|迷宫)/i.test(sheet.text(caption, 0)))
    return { contents: 'grid', stated: true };
  const width = right - left;
  if (width === rows.length && width > 1 && hasEmptyDiagonal(section, bareShape(section)))
    return guessSquare(section, false);
  if (width < 2 || width > 5 || isBinary(section)) return { contents: 'grid', stated: false };
  // Neighbouring cells of a grid are often alike, where an edge seldom ends at its own start.
  const loops = some.filter((row) => sheet.word(row, left) === sheet.word(row, left + 1)).length;
  const listsEdges = loops * 4 < some.length && (width <= 3 || rows.length > 3 * width);
  const clear = listsEdges ? width <= 3 && rows.length !== width : width > 3;
  return { contents: listsEdges ? 'edges' : 'grid', stated: false, doubt: clear ? undefined : DOUBT };
}

/** With `S` or `#` in its corner, a grid's first row and column can pass for labels. */
function isMarkedGrid(section: Section, { top, body }: MatrixShape): boolean {
  const columns = columnsOf(section).slice(0, SAMPLE_COLUMNS);
  return (
    top !== null &&
    (top.length !== body.length || new Set(top).size < top.length) &&
    sample(section.rows).every((row) => columns.every((column) => isGridCell(section, row, column)))
  );
}

function isBinary({ sheet, rows, left, right }: Section): boolean {
  return sample(rows).every((row) => {
    for (let column = left; column < Math.min(right, sheet.width(row)); column++) {
      const value = sheet.roughNumber(row, column);
      if (value !== 0 && value !== 1 && !Number.isNaN(value)) return false;
    }
    return true;
  });
}

/** A square of 0 and 1 is a maze far more often than a matrix, unless it is symmetric or numbered. */
function guessSquare(section: Section, numbered: boolean): Guess {
  const { sheet, rows, left } = section;
  if (!hasEmptyDiagonal(section, bareShape(section)))
    return { contents: 'grid', stated: false, doubt: DOUBT };
  const even = rows.every((row) => sheet.width(row) - left === rows.length);
  if (!even || !isBinary(section)) return { contents: 'matrix', stated: false };
  const symmetric = rows.every((row, i) =>
    rows.every((other, j) => sheet.word(row, left + j) === sheet.word(other, left + i)),
  );
  const hasOnes = rows.some((row) => sheet.texts(row, left).includes('1'));
  if (numbered) return { contents: 'matrix', stated: true, doubt: symmetric ? undefined : DOUBT };
  return symmetric && hasOnes
    ? { contents: 'matrix', stated: false, doubt: DOUBT }
    : { contents: 'grid', stated: false };
}
