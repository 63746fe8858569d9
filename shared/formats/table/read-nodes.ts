import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { addNode, POSITIONS, type Graph, type Positions } from '../../maps/graph';
import { unusedName } from '../../maps/names';
import type { Choices } from '../choices';
import { goalsFromZeros } from '../literal/read-tables';
import { namesNote } from '../summary';
import { excerpt } from '../text';
import { guessHeader, readColumns, withRole, type Column } from './columns';
import { AXES, H_PREFIX } from './headings';
import { sample, type Section } from './sections';
import { nameFinder } from './spelling';

interface NodeColumns {
  name: Column;
  axes: { x: Column; y: Column; positions: Positions } | null;
  estimates: Column[];
}

/** Adds a node table's nodes, positions and heuristic values to the graph. */
export function readNodes(
  section: Section,
  graph: Graph,
  choices: Choices,
  wantsPositions: boolean,
): { placed: boolean; notes: Message[] } {
  const { sheet } = section;
  const known = [...graph.nodes.name] as string[];
  const findNode = nameFinder(known);
  const isKnown = (row: number, { index }: Column): boolean => findNode(sheet.text(row, index)) !== undefined;
  const header = guessHeader(section);
  const { columns, body } = readColumns(section, header !== 'no');
  const some = sample(body);
  const matches = (column: Column): number => some.filter((row) => isKnown(row, column)).length;
  const { name, axes: offered, estimates } = guessColumns(columns, matches);
  const axes = wantsPositions ? offered : null;
  if (known.length > 0 && !body.some((row) => isKnown(row, name)))
    throw new Problem('csv.strangers', { line: sheet.line(section.rows[0]) });

  const rowNamed = new Map<string, number>();
  for (const row of body) {
    const [text, line] = [sheet.text(row, name.index), sheet.line(row)];
    if (text === '') throw new Problem('csv.noName', { line, column: name.name });
    if (rowNamed.has(text)) throw new Problem('csv.twice', { line, name: excerpt(text) });
    rowNamed.set(text, row);
  }
  const rowOf = new Map<number, number>();
  const added: string[] = [];
  for (const [text, row] of rowNamed) {
    let id = findNode(text);
    // A table that lists both `a` and `A` means two nodes.
    if (id === undefined || rowOf.has(id) || (known[id] !== text && rowNamed.has(known[id]))) {
      id = addNode(graph, { name: text, x: 0, y: 0 });
      added.push(text);
    }
    rowOf.set(id, row);
  }

  const valuesIn = (
    column: Column,
    allows: (value: number) => boolean,
    key: 'csv.position' | 'csv.degrees' | 'csv.estimate',
  ): Map<number, number> => {
    const values = new Map<number, number>();
    for (const [id, row] of rowOf) {
      const text = sheet.text(row, column.index);
      if (text === '') continue;
      // No angle is in the thousands, so its mark can only be the decimal one.
      const value =
        key === 'csv.degrees' ? sheet.roughNumber(row, column.index) : sheet.number(row, column.index);
      if (!allows(value))
        throw new Problem(key, { line: sheet.line(row), column: column.name, text: excerpt(text) });
      values.set(id, value);
    }
    return values;
  };
  const lacking = (...lists: Map<number, number>[]): string[] =>
    graph.nodes.name.filter((_, id) => lists.some((values) => !values.has(id))) as string[];

  const notes = namesNote('csv.noEdges', added);
  let placed = false;
  if (axes) {
    const options = POSITIONS.map((value) => ({ value, label: { key: `option.${value}Columns` } as const }));
    const positions = choices.one('positions', options, axes.positions);
    const [xs, ys] = [axes.x, axes.y].map((column, axis) =>
      positions === 'geographic'
        ? valuesIn(column, (value) => Math.abs(value) <= (axis === 0 ? 180 : 90), 'csv.degrees')
        : valuesIn(column, Number.isFinite, 'csv.position'),
    );
    const unplaced = lacking(xs, ys);
    placed = unplaced.length === 0;
    notes.push(...namesNote('csv.unplaced', unplaced));
    if (placed) {
      graph.positions = positions;
      // Latitude grows upwards, and a drawing's y downwards.
      const flip = axes.positions === 'geographic' && positions !== 'geographic' ? -1 : 1;
      for (const [id, x] of xs) [graph.nodes.x[id], graph.nodes.y[id]] = [x, ys.get(id)! * flip];
      notes.push({ key: 'read.positionsFrom', values: { x: axes.x.name, y: axes.y.name } });
    }
  }
  for (const column of estimates) {
    const values = valuesIn(column, (value) => value >= 0, 'csv.estimate');
    const title = /^\d+$/.test(column.name) ? 'h' : column.name.replace(H_PREFIX, '');
    const tableName = unusedName(
      title,
      graph.tables.map((table) => table.name),
    );
    const gaps = lacking(values);
    // People often leave the goal out, since its value can only be 0.
    if (![...values.values()].includes(0))
      graph.nodes.name.forEach((_, id) => values.set(id, values.get(id) ?? 0));
    graph.tables.push({ name: tableName, goals: goalsFromZeros(values), values });
    notes.push(...namesNote('literal.tableGaps', gaps, { name: tableName }));
  }
  const used = [name, axes?.x, axes?.y, ...estimates];
  const unused = columns.filter((column) => !column.empty && !used.includes(column));
  return {
    placed,
    notes: [
      ...notes,
      ...namesNote(
        'csv.unusedColumns',
        unused.map((column) => column.name),
      ),
    ],
  };
}

function guessColumns(columns: Column[], matches: (column: Column) => number): NodeColumns {
  const labels = columns.filter(
    ({ role, numeric }, at) => role === 'id' || role === 'name' || (!role && (at === 0 || !numeric)),
  );
  const name = labels.toSorted((a, b) => matches(b) - matches(a))[0] ?? columns[0];
  const estimates = columns.filter((column) => column.role === 'h' && column !== name);
  for (const [xRole, yRole, positions] of AXES) {
    const [x, y] = [withRole(columns, xRole), withRole(columns, yRole)];
    if (x && y) return { name, axes: { x, y, positions }, estimates };
  }
  const numbers = columns.filter((column) => column !== name && column.numeric && !column.empty);
  const unheaded = numbers.every((column) => /^\d+$/.test(column.name));
  if (estimates.length > 0) return { name, axes: null, estimates };
  if (numbers.length === 1 && (unheaded || numbers[0].role === 'measure' || numbers[0].role === 'cost'))
    return { name, axes: null, estimates: numbers };
  if (!unheaded || numbers.length < 2 || numbers.length > 3) return { name, axes: null, estimates: [] };
  return { name, axes: { x: numbers[0], y: numbers[1], positions: 'planar' }, estimates: numbers.slice(2) };
}
