import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { HeuristicTable } from '../../maps/graph';
import { namesNote } from '../summary';
import type { Binding } from './bindings';
import { isHeuristic, most } from './roles';
import { isCode, isDict, isList, namedEntries, quote, toName, toNumber, type Dict } from './values';

/** Keeps the work on a table in step with its own size, however large the graph is. */
const MOST_EXTRA_GAPS = 1000;

export interface Tables {
  tables: HeuristicTable[];
  used: Binding[];
  notes: Message[];
}

/** The tables that are `known` already come first. */
export function readTables(bindings: Binding[], ids: Map<string, number>, known: HeuristicTable[]): Tables {
  const found: Tables = { tables: [...known], used: [], notes: [] };
  const copies = new Map(known.map(({ name }) => [name, 1]));
  for (const binding of bindings) {
    for (const [wanted, dict] of tableDicts(binding, ids)) {
      let name = wanted;
      while (copies.has(name)) {
        copies.set(wanted, copies.get(wanted)! + 1);
        name = `${wanted} ${copies.get(wanted)}`;
      }
      copies.set(name, 1);
      const { table, notes } = readTable(name, dict, ids);
      found.tables.push(table);
      found.notes.push(...notes);
      found.used.push(binding);
    }
  }
  return found;
}

function tableDicts(binding: Binding, ids: Map<string, number>): [name: string, dict: Dict][] {
  const { value } = binding;
  // Beside a matrix, the values are listed in the order of its rows.
  if (
    isList(value) &&
    isHeuristic(binding) &&
    value.items.length === ids.size &&
    value.items.every((h) => typeof h === 'number')
  ) {
    const { items, line } = value;
    const numbered = items.every((_, index) => ids.has(String(index)));
    const entries = [...ids.keys()].map((key, index) => ({
      key,
      value: items[numbered ? Number(key) : index],
      line,
    }));
    return [[binding.name, { kind: 'dict', line, entries }]];
  }
  if (!isDict(value) || value.entries.length === 0) return [];
  const { entries } = value;
  if (isHeuristic(binding)) {
    if (entries.every((entry) => isDict(entry.value))) {
      return namedEntries(value).map((entry) => [entry.name, entry.value as Dict]);
    }
    // A search's own code has `h_score = {start: h(start)}`.
    return entries.every((entry) => isCode(entry.value)) ? [] : [[binding.name, value]];
  }
  // Without a telling name it must look like one. Infinities mark the distances of a search's own code.
  const likely =
    entries.length * 2 > ids.size &&
    most(entries, ({ key, value }) => ids.has(toName(key) ?? '') && toNumber(value) !== undefined) &&
    entries.every((entry) => entry.value !== Infinity);
  return likely ? [[binding.name || 'h', value]] : [];
}

export function readTable(
  name: string,
  dict: Dict,
  ids: Map<string, number>,
): { table: HeuristicTable; notes: Message[] } {
  const values = new Map<number, number>();
  const strangers: string[] = [];
  for (const entry of namedEntries(dict)) {
    const h = toNumber(entry.value);
    if (h === undefined || h < 0) {
      throw new Problem('literal.estimate', { line: entry.line, name: entry.name, text: quote(entry.value) });
    }
    const id = ids.get(entry.name);
    if (id === undefined) strangers.push(entry.name);
    else values.set(id, h);
  }
  const gaps: string[] = [];
  for (const [node, id] of ids) {
    if (gaps.length > values.size + MOST_EXTRA_GAPS) break;
    if (!values.has(id)) gaps.push(node);
  }
  // People often leave the goal out, since its value can only be 0.
  if (![...values.values()].includes(0)) for (const gap of gaps) values.set(ids.get(gap)!, 0);
  return {
    table: { name, goals: goalsFromZeros(values), values },
    notes: [
      ...namesNote('literal.tableStrangers', strangers, { name }),
      ...namesNote('literal.tableGaps', gaps, { name }),
    ],
  };
}

/** A single 0 names the table's goal. Among several, the user picks. */
export function goalsFromZeros(values: Map<number, number>): number[] {
  const zeros = [...values].filter(([, h]) => h === 0).map(([id]) => id);
  return zeros.length === 1 ? zeros : [];
}
