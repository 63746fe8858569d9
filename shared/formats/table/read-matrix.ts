import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { addNode, emptyGraph } from '../../maps/graph';
import { checkGraphSize } from '../../maps/limits';
import type { Choices } from '../choices';
import { countNote, namesNote } from '../summary';
import { excerpt } from '../text';
import { addArcs, askDirection, pairArcs, type Arcs } from './arcs';
import { refuseCost, type GraphReading } from './read-edges';
import { sample, type Section } from './sections';
import type { Sheet } from './sheet';
import { nameFinder } from './spelling';

/** Where a matrix's entries lie, within the labels that it has. */
export interface MatrixShape {
  body: number[];
  left: number;
  /** The names above the columns. */
  top: string[] | null;
  /** Whether the column before `left` names the rows. */
  side: boolean;
}

const NO_EDGE = /^(?:|[-–—x×]|n\/?a|nan|none|null)$/i;

export function isNoEdge(sheet: Sheet, row: number, column: number): boolean {
  const value = sheet.roughNumber(row, column);
  if (Number.isNaN(value)) return NO_EDGE.test(sheet.text(row, column));
  return value === 0 || value === -1 || value === Infinity;
}

export function bareShape({ rows, left }: Section): MatrixShape {
  return { body: rows, left, top: null, side: false };
}

export function hasEmptyDiagonal({ sheet }: Section, { body, left }: MatrixShape): boolean {
  return body.every((row, index) => isNoEdge(sheet, row, left + index));
}

/** The shape of a table whose labels show it to be a matrix. */
export function labelledShape(section: Section): MatrixShape | null {
  const { sheet, rows, left, right } = section;
  if (rows.length < 2 || sheet.isNumber(rows[0], left)) return null;
  const [header, body] = [sheet.texts(rows[0], left), rows.slice(1)];
  const some = sample(body);
  const entries = some.filter((row) => sheet.isNumber(row, left + 1) || isNoEdge(sheet, row, left + 1));
  if (entries.length * 2 <= some.length) return null;

  // R leaves out the corner above the rows' labels.
  const top = header[0] === sheet.text(body[0], left) && header[0] !== header[1] ? header : header.slice(1);
  const findLabel = nameFinder(top);
  const labelled = some.filter((row) => findLabel(sheet.text(row, left)) !== undefined).length;
  // A number recurs by chance in any table, so numbered rows must come in the order of the columns.
  const numbered = top.some((_, at) => sheet.isNumber(rows[0], left + 1 + at));
  const ordered = !numbered || body.slice(0, 2).every((row, at) => sheet.text(row, left) === top[at]);
  if (ordered && labelled * 2 > some.length) return { body, left: left + 1, top, side: true };

  const shapes: MatrixShape[] = [];
  if (header.length === body.length && !header.includes(''))
    shapes.push({ body, left, top: header, side: false });
  if (right - left === rows.length + 1 && rows.length > 2 && !sheet.isText(rows[0], left + 1))
    shapes.push({ body: rows, left: left + 1, top: null, side: true });
  return shapes.find((shape) => hasEmptyDiagonal(section, shape)) ?? null;
}

export function readMatrix(section: Section, shape: MatrixShape, choices: Choices): GraphReading {
  const { sheet, rows } = section;
  const { body, left, top, side } = shape;
  const names = top ?? body.map((row, index) => (side ? sheet.text(row, left - 1) : String(index)));
  checkGraphSize(names.length, 0);
  const graph = emptyGraph();
  const findNode = nameFinder(names);
  names.forEach((name, index) => {
    const line = sheet.line(top ? rows[0] : body[index]);
    if (name === '') throw new Problem('csv.noName', { line, column: top ? left + index + 1 : left });
    if (findNode(name) !== index) throw new Problem('csv.twice', { line, name: excerpt(name) });
    addNode(graph, { name, x: 0, y: 0 });
  });

  const arcs: Arcs = { from: [], to: [], cost: [] };
  const seen = new Set<number>();
  let zeros = 0;
  let marked = false;
  body.forEach((row, index) => {
    const line = sheet.line(row);
    const from = side ? findNode(sheet.text(row, left - 1)) : index;
    if (from === undefined)
      throw new Problem('csv.rowLabel', { line, name: excerpt(sheet.text(row, left - 1)) });
    if (seen.has(from)) throw new Problem('csv.twice', { line, name: excerpt(names[from]) });
    seen.add(from);
    const found = sheet.width(row) - left;
    if (found > names.length) throw new Problem('csv.notSquare', { line, found, size: names.length });
    for (let to = 0; to < found; to++) {
      const cost = sheet.number(row, left + to);
      if (isNoEdge(sheet, row, left + to)) {
        if (to !== from && cost === 0) zeros++;
        marked ||= to !== from && (cost === -1 || cost === Infinity);
        continue;
      }
      if (!(cost > 0)) refuseCost(line, names[from], names[to], sheet.text(row, left + to), cost);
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
    { key: top || side ? 'read.adjacency' : 'read.numberedAdjacency' },
    ...namesNote('csv.unmatched', examples, { number: unmatched.length }),
    ...namesNote('csv.noRow', missing),
    ...countNote('csv.zeros', marked ? zeros : 0),
  ];
  return { graph, notes };
}
