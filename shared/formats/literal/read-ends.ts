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

/** With `indexed`, a number is a node's place in the list of names. */
export function nodeReader(ids: Map<string, number>, indexed: boolean): PlaceReader {
  const numbered = [...ids.keys()].every((name) => toNumber(name) !== undefined);
  return (value, { name: variable, line, argument }) => {
    if (indexed && typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < ids.size)
      return value;
    const name = toName(value);
    if (name === undefined) return undefined;
    if (!ids.has(name) && !argument && (typeof value === 'string' || numbered)) {
      throw new Problem('literal.unknownEnd', { line, variable, name });
    }
    return ids.get(name);
  };
}

function toCell(value: Value): [row: number, column: number] | undefined {
  if (!isList(value) || value.items.length !== 2) return undefined;
  const [row, column] = value.items.map((item) => toNumber(item) ?? NaN);
  return Number.isInteger(row) && Number.isInteger(column) ? [row, column] : undefined;
}

/** The first start and the first goal that are written as cells. */
export function givenCells(bindings: Binding[]): [row: number, column: number][] {
  return [isStart, isGoal].flatMap((hasRole) =>
    bindings
      .filter((binding) => hasRole(binding) && !/s$/i.test(binding.name))
      .map(({ value }) => toCell(value))
      .filter((cell) => cell !== undefined)
      .slice(0, 1),
  );
}

export function cellReader(grid: Grid): PlaceReader {
  return (value, { name: variable, line }) => {
    const given = toCell(value);
    if (!given) return undefined;
    const [row, column] = given;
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
