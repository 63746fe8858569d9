import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { addNode, emptyGraph } from '../../maps/graph';
import { checkGraphSize } from '../../maps/limits';
import type { Choices } from '../choices';
import { most } from '../literal/roles';
import { countNote, namesNote } from '../summary';
import { excerpt } from '../text';
import { addArcs, askDirection, pairArcs, type Arcs } from './arcs';
import { headsEdges, roleOf } from './headings';
import { refuseCost, type GraphReading } from './read-edges';
import { columnsOf, sample, type Section } from './sections';
import type { Sheet } from './sheet';
import { nameFinder } from './spelling';

/** Where a matrix's entries lie, within the labels that it has. */
export interface MatrixShape {
  body: number[];
  left: number;
  /** The names above the columns of entries. */
  top: string[] | null;
  /** The column that names the rows. */
  side: number | null;
  /** Headed columns that hold text and name no row. */
  remarks?: Set<number>;
}

const NO_EDGE = /^(?:|[-–—x×]|n\/?a|nan|none|null)$/i;

export function isNoEdge(sheet: Sheet, row: number, column: number): boolean {
  const value = sheet.roughNumber(row, column);
  if (Number.isNaN(value)) return NO_EDGE.test(sheet.text(row, column));
  return value === 0 || value === -1 || value === Infinity;
}

function isEntry(sheet: Sheet, row: number, column: number): boolean {
  return sheet.isNumber(row, column) || isNoEdge(sheet, row, column);
}

function mostRows(rows: number[], test: (row: number) => boolean): boolean {
  return most(sample(rows), test);
}

export function bareShape({ rows, left }: Section): MatrixShape {
  return { body: rows, left, top: null, side: null };
}

export function hasEmptyDiagonal({ sheet }: Section, { body, left }: MatrixShape): boolean {
  return body.every((row, index) => isNoEdge(sheet, row, left + index));
}

/** The shape of a table whose labels show it to be a matrix. */
export function labelledShape(section: Section): MatrixShape | null {
  const { sheet, rows, left, right } = section;
  if (rows.length < 2 || sheet.isNumber(rows[0], left)) return null;
  const [header, body] = [sheet.texts(rows[0], left), rows.slice(1)];
  const findHeading = nameFinder(header);
  const namesHeadings = (column: number): boolean =>
    mostRows(body, (row) => sheet.isText(row, column) && findHeading(sheet.text(row, column)) !== undefined);
  const side =
    columnsOf(section)
      .slice(0, header.length + 1)
      .find(namesHeadings) ?? left;
  // R leaves out the corner above the rows' labels.
  const cornerless = header[0] === sheet.text(body[0], left) && header[0] !== header[1];
  const labelled = labelledTwice(section, side, cornerless ? ['', ...header] : header);
  if (labelled || !mostRows(body, (row) => isEntry(sheet, row, left + 1))) return labelled;

  const shapes: MatrixShape[] = [];
  if (header.length === body.length && !header.includes(''))
    shapes.push({ body, left, top: header, side: null });
  if (right - left === rows.length + 1 && rows.length > 2 && !sheet.isText(rows[0], left + 1))
    shapes.push({ body: rows, left: left + 1, top: null, side: left });
  return shapes.find((shape) => hasEmptyDiagonal(section, shape)) ?? null;
}

/** The shape of a matrix whose `side` column repeats the headings, or null if it does not. */
function labelledTwice(section: Section, side: number, headings: string[]): MatrixShape | null {
  const { sheet, rows, left } = section;
  const body = rows.slice(1);
  const label = (row: number): string => sheet.text(row, side);
  const findLabel = nameFinder(headings.filter((_, at) => left + at !== side));
  if (!mostRows(body, (row) => findLabel(label(row)) !== undefined)) return null;

  const findRow = nameFinder(body.map(label));
  const isRemark = (column: number): boolean =>
    column !== side &&
    findRow(headings[column - left]) === undefined &&
    !body.some((row) => sheet.isNumber(row, column)) &&
    body.some((row) => !isEntry(sheet, row, column));
  const remarks = new Set(headings.map((_, at) => left + at).filter(isRemark));
  const top = headings.filter((_, at) => left + at !== side && !remarks.has(left + at));
  // Nodes can be named like an edge list's headings, so an unusual layout must also be all but square.
  const square = top.length > 1 && Math.abs(top.length - body.length) <= 1;
  if ((side !== left || remarks.size > 0) && (!square || headsEdges(headings.map(roleOf)))) return null;
  const shape = { body, left, top, side, remarks };
  const [first] = entryColumns(shape, 1);
  if (!mostRows(body, (row) => isEntry(sheet, row, first))) return null;

  // A number recurs by chance in any table, so numbered rows must come in the order of the columns, or
  // match them one for one under an empty corner.
  const numbered = top.some((_, at) => sheet.isNumber(rows[0], first + at));
  const ordered = body.slice(0, 2).every((row, at) => label(row) === top[at]);
  const paired =
    headings[side - left] === '' && top.toSorted().join('\n') === body.map(label).sort().join('\n');
  return !numbered || ordered || paired ? shape : null;
}

function entryColumns({ left, side, remarks }: MatrixShape, count: number): number[] {
  const columns: number[] = [];
  for (let column = left; columns.length < count; column++)
    if (column !== side && !remarks?.has(column)) columns.push(column);
  return columns;
}

export function readMatrix(section: Section, shape: MatrixShape, choices: Choices): GraphReading {
  const { sheet, rows } = section;
  const { body, top, side, remarks = [] } = shape;
  const names = top ?? body.map((row, index) => (side === null ? String(index) : sheet.text(row, side)));
  checkGraphSize(names.length, 0);
  const columns = entryColumns(shape, names.length);
  const right = [side ?? 0, ...remarks].reduce((a, b) => Math.max(a, b), columns.at(-1) ?? 0) + 1;
  const graph = emptyGraph();
  const findNode = nameFinder(names);
  names.forEach((name, index) => {
    const line = sheet.line(top ? rows[0] : body[index]);
    if (name === '') throw new Problem('csv.noName', { line, column: (top ? columns[index] : side!) + 1 });
    if (findNode(name) !== index) throw new Problem('csv.twice', { line, name: excerpt(name) });
    addNode(graph, { name, x: 0, y: 0 });
  });

  const arcs: Arcs = { from: [], to: [], cost: [] };
  const seen = new Set<number>();
  let zeros = 0;
  let marked = false;
  body.forEach((row, index) => {
    const line = sheet.line(row);
    const from = side === null ? index : findNode(sheet.text(row, side));
    if (from === undefined)
      throw new Problem('csv.rowLabel', { line, name: excerpt(sheet.text(row, side!)) });
    if (seen.has(from)) throw new Problem('csv.twice', { line, name: excerpt(names[from]) });
    seen.add(from);
    const width = sheet.width(row);
    const found = names.length + width - right;
    if (found > names.length) throw new Problem('csv.notSquare', { line, found, size: names.length });
    for (let to = 0; to < names.length && columns[to] < width; to++) {
      const cost = sheet.number(row, columns[to]);
      if (isNoEdge(sheet, row, columns[to])) {
        if (to !== from && cost === 0) zeros++;
        marked ||= to !== from && (cost === -1 || cost === Infinity);
        continue;
      }
      if (!(cost > 0)) refuseCost(line, names[from], names[to], sheet.text(row, columns[to]), cost);
      checkGraphSize(0, arcs.from.push(from) / 2);
      arcs.to.push(to);
      arcs.cost.push(cost);
    }
  });

  const pairing = pairArcs(arcs, names.length);
  const { from, to, cost } = arcs;
  const triangular = from.every((a, arc) => a <= to[arc]) || from.every((a, arc) => a >= to[arc]);
  const missing = names.filter((_, id) => !seen.has(id));
  // A triangle's last or first row has no entries, and is often left out.
  if (missing.length > (triangular ? 1 : 0))
    throw new Problem('csv.missingRow', { name: excerpt(missing[0]) });
  const unmatched = triangular
    ? []
    : [...from.keys()].filter((arc) => pairing.twin[arc] < 0 && from[arc] !== to[arc]);
  const twoWay = askDirection(choices, unmatched.length === 0 ? 'two-way' : 'one-way') === 'two-way';
  addArcs(graph, arcs, pairing, () => twoWay);

  const examples = unmatched
    .slice(0, 6)
    .map((arc) => `${names[from[arc]]} → ${names[to[arc]]} (${cost[arc]})`);
  const notes: Message[] = [
    { key: top || side !== null ? 'read.adjacency' : 'read.numberedAdjacency' },
    ...namesNote('csv.unmatched', examples, { number: unmatched.length }),
    ...namesNote(
      'csv.unusedColumns',
      [...remarks].map((column) => sheet.text(rows[0], column) || String(column + 1)),
    ),
    ...namesNote('csv.noRow', missing),
    ...countNote('csv.zeros', marked ? zeros : 0),
  ];
  return { graph, notes };
}
