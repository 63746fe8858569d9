import { Problem } from '../../locales/problem';
import type { Query } from '../../maps/document';
import { cellAt, isPassable, type Grid } from '../../maps/grid';
import type { Binding } from './bindings';
import { isGoal, isStart } from './roles';
import { isList, toName, toNumber, type Value } from './values';

/** The place that a value names, or undefined if it is not meant as one: code also has `end = 0`. */
type PlaceReader = (value: Value, binding: Binding) => number | undefined;

/** The first start and the first goals count, since later ones belong to further examples. */
export function readEnds(bindings: Binding[], placeOf: PlaceReader): { query: Query; used: Binding[] } {
  const used: Binding[] = [];
  const first = (hasRole: (binding: Binding) => boolean, several: boolean): number[] => {
    for (const binding of bindings.filter(hasRole)) {
      const { value } = binding;
      const single = placeOf(value, binding);
      const places =
        single === undefined && several && isList(value)
          ? value.items.map((item) => placeOf(item, binding))
          : [single];
      if (places.length === 0 || !places.every((place) => place !== undefined)) continue;
      used.push(binding);
      return [...new Set(places)];
    }
    return [];
  };
  return { query: { start: first(isStart, false)[0] ?? null, goals: first(isGoal, true) }, used };
}

export function nodeReader(ids: Map<string, number>): PlaceReader {
  const numbered = [...ids.keys()].every((name) => toNumber(name) !== undefined);
  return (value, { name: variable, line, argument }) => {
    const name = toName(value);
    if (name === undefined) return undefined;
    if (!ids.has(name) && !argument && (typeof value === 'string' || numbered)) {
      throw new Problem('literal.unknownEnd', { line, variable, name });
    }
    return ids.get(name);
  };
}

export function cellReader(grid: Grid): PlaceReader {
  return (value, { name: variable, line }) => {
    if (!isList(value) || value.items.length !== 2) return undefined;
    const [row, column] = value.items.map((item) => toNumber(item) ?? NaN);
    if (!Number.isInteger(row) || !Number.isInteger(column)) return undefined;
    const cell = cellAt(grid, column, row);
    const where = { line, variable, row, column };
    if (cell < 0)
      throw new Problem('literal.endOffMap', {
        ...where,
        lastRow: grid.height - 1,
        lastColumn: grid.width - 1,
      });
    if (!isPassable(grid, cell)) throw new Problem('literal.endInWall', where);
    return cell;
  };
}
