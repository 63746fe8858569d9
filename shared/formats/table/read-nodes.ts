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
  const ids = new Map(graph.nodes.name.map((name, id) => [name!, id]));
  const header = guessHeader(section);
  const { columns, body } = readColumns(section, header !== 'no');
  const some = sample(body);
  const matches = ({ index }: Column): number => some.filter((row) => ids.has(sheet.text(row, index))).length;
  const { name, axes: offered, estimates } = guessColumns(columns, matches);
  const axes = wantsPositions ? offered : null;
  if (ids.size > 0 && !body.some((row) => ids.has(sheet.text(row, name.index))))
    throw new Problem('csv.strangers', { line: sheet.line(section.rows[0]) });

  const rowOf = new Map<number, number>();
  const added: string[] = [];
  for (const row of body) {
    const [text, line] = [sheet.text(row, name.index), sheet.line(row)];
    if (text === '') throw new Problem('csv.noName', { line, column: name.name });
    if (!ids.has(text)) {
      ids.set(text, addNode(graph, { name: text, x: 0, y: 0 }));
      added.push(text);
    }
    if (rowOf.has(ids.get(text)!)) throw new Problem('csv.twice', { line, name: excerpt(text) });
    rowOf.set(ids.get(text)!, row);
  }

  const valuesIn = (
    column: Column,
    allows: (value: number) => boolean,
    key: 'csv.position' | 'csv.degrees' | 'csv.estimate',
  ) => {
    const values = new Map<number, number>();
    for (const [id, row] of rowOf) {
      const text = sheet.text(row, column.index);
      if (text === '') continue;
      const value = sheet.number(row, column.index);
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
    if (![...values.values()].includes(0)) for (const gap of gaps) values.set(ids.get(gap)!, 0);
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
