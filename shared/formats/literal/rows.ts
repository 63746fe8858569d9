import { Problem } from '../../locales/problem';
import { checkGridSize } from '../../maps/limits';
import { isList, refuseCode, toNumber, type List, type Value } from './values';

/** A list's rows, all of one length. A row can be a string, with a character for each cell. */
export function readRows(matrix: List): List[] {
  const [first] = matrix.items;
  const width = typeof first === 'string' ? first.length : isList(first) ? first.items.length : 0;
  checkGridSize(width, matrix.items.length);
  return matrix.items.map((item, row) => {
    refuseCode(item);
    const list: Value =
      typeof item === 'string' ? { kind: 'list', line: matrix.line, items: item.split('') } : item;
    if (!isList(list)) throw new Problem('literal.notRow', { line: matrix.line, row });
    const { items, line } = list;
    for (const cell of items) refuseCode(cell);
    if (items.length !== width)
      throw new Problem('literal.rowLength', { line, row, found: items.length, width });
    return list;
  });
}

/** `None` is infinite: no edge, or no way through. */
export function cellNumber(cell: Value): number | undefined {
  if (cell === null) return Infinity;
  return typeof cell === 'boolean' ? Number(cell) : toNumber(cell);
}
