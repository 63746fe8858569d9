import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { Choices } from '../choices';
import { excerpt, nameList } from '../text';
import { guessHeader, readColumns, withRole, type Column } from './columns';
import { sample, type Section } from './sections';

export interface EdgeColumns {
  body: number[];
  from: Column;
  to: Column;
  cost: Column | undefined;
  direction: Column | undefined;
  unused: Column[];
}

const NO_COST = 'none';
const ONE_WAY = /^(?:directed|one[ -]?way|->|→|单向|有向)$/i;
const TWO_WAY = /^(?:undirected|mutual|two[ -]?way|both|bidirectional|<->|↔|双向|无向)$/i;
const YES = /^(?:true|yes|y|t|1|是)$/i;
const NO = /^(?:false|no|n|f|0|否|)$/i;

/** Undefined for a word that is no direction. An empty cell under “two-way” means no; elsewhere, two-way. */
export function saysTwoWay({ role }: Column, text: string): boolean | undefined {
  if (TWO_WAY.test(text)) return true;
  if (ONE_WAY.test(text)) return false;
  if (role !== 'oneWay' && role !== 'twoWay') return text === '' ? true : undefined;
  if (YES.test(text)) return role === 'twoWay';
  return NO.test(text) ? role === 'oneWay' : undefined;
}

export function askEdgeColumns(section: Section, choices: Choices): EdgeColumns {
  const { sheet, rows, left } = section;
  const header = guessHeader(section);
  const firstRow = { line: sheet.line(rows[0]), text: excerpt(sheet.texts(rows[0], left).join(', ')) };
  const hasHeader = choices.one(
    'header',
    [
      { value: 'yes', label: { key: 'option.header' } },
      { value: 'no', label: { key: 'option.noHeader' } },
    ],
    header === 'no' ? 'no' : 'yes',
    header === 'perhaps' ? { key: 'csv.doubtHeader', values: firstRow } : undefined,
  );
  const { columns: all, body } = readColumns(section, hasHeader === 'yes');
  const columns = all.filter(({ empty, role }) => !empty || role === 'from' || role === 'to');
  if (columns.length < 2) throw new Problem('csv.noMap');
  const some = sample(body);

  const direction = columns.find((column) => {
    if (column.role === 'oneWay' || column.role === 'twoWay') return true;
    const known = (row: number): boolean => saysTwoWay(column, sheet.text(row, column.index)) !== undefined;
    if (column.role !== 'direction') return !column.role && columns.indexOf(column) > 1 && some.every(known);
    return some.some((row) => sheet.word(row, column.index) > 0 && known(row));
  });

  const isWhole = ({ index }: Column): boolean =>
    some.every((row) => !sheet.isNumber(row, index) || Number.isInteger(sheet.roughNumber(row, index)));
  const ends = guessEnds(
    columns.length > 2 ? columns.filter((column) => column !== direction) : columns,
    isWhole,
  );
  const options = columns.map(({ name }) => ({ value: name }));
  const named = (name: string): Column | undefined => columns.find((column) => column.name === name);
  const from = named(choices.one('fromColumn', options, ends.from.name, ends.doubt))!;
  const toGuess = from === ends.to ? ends.from : ends.to;
  const to = named(choices.one('toColumn', options, toGuess.name, ends.doubt))!;
  if (from === to) throw new Problem('csv.sameColumn', { name: from.name });

  const rest = columns.filter((column) => ![from, to, direction].includes(column));
  const costs = guessCosts(rest, ({ index }) =>
    some.every((row) => /^\p{Sc}?\d/u.test(sheet.text(row, index))),
  );
  const costName = choices.one(
    'cost',
    [...rest.map(({ name }) => ({ value: name })), { value: NO_COST, label: { key: 'option.noCost' } }],
    costs[0]?.name ?? NO_COST,
    costs.length > 1
      ? { key: 'csv.doubtCost', values: { names: nameList(costs.map(({ name }) => name)) } }
      : undefined,
  );
  const cost = rest.find(({ name }) => name === costName);
  return { body, from, to, cost, direction, unused: rest.filter((column) => column !== cost) };
}

function guessEnds(
  columns: Column[],
  isWhole: (column: Column) => boolean,
): { from: Column; to: Column; doubt?: Message } {
  const [from, to] = [withRole(columns, 'from'), withRole(columns, 'to')];
  if (from && to) return { from, to };
  const free = columns.filter(({ role }) => role !== 'cost' && role !== 'measure' && role !== 'id');
  const texts = free.filter(({ numeric }) => !numeric);
  const likely = [texts, free.filter(isWhole), free, columns].find(({ length }) => length >= 2)!;
  // Three columns of numbers are from, to and cost by custom.
  const clear = likely.length === 2 || (texts.length === 0 && columns.length === 3);
  return { from: likely[0], to: likely[1], doubt: clear ? undefined : { key: 'csv.doubtEnds' } };
}

/** The columns with the best claim to hold the cost. */
function guessCosts(columns: Column[], hasUnits: (column: Column) => boolean): Column[] {
  const claims = [
    columns.filter(({ role }) => role === 'cost'),
    columns.filter(({ role }) => role === 'measure'),
    columns.filter(({ role, numeric }) => numeric && !role),
    // Costs such as `12 km` are refused by line, not passed over as if they were labels.
    columns.filter((column) => columns.length === 1 && !column.role && hasUnits(column)),
  ];
  return claims.find(({ length }) => length > 0) ?? [];
}
