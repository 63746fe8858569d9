import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { HeuristicTable } from '../../maps/graph';
import { goalsFromZeros } from '../literal/read-tables';
import { namesNote } from '../summary';
import { excerpt } from '../text';
import { attributeNames, TABLE_PREFIX, type FileNode } from './model';
import { numberOf } from './numbers';

const PLAIN_NAMES = ['h', 'heuristic'];

export function tableAttribute(name: string): string {
  return PLAIN_NAMES.includes(name) ? name : TABLE_PREFIX + name;
}

/** A plain `h` is for the file's own goals. A named table may be for any others. */
export function tableGoals(name: string, values: Map<number, number>, goals: number[]): number[] {
  return PLAIN_NAMES.includes(name) && goals.length > 0 ? [...goals] : goalsFromZeros(values);
}

export function readTables(
  nodes: FileNode[],
  names: string[],
  goals: number[],
): { tables: HeuristicTable[]; notes: Message[] } {
  const tables = new Map<string, HeuristicTable>();
  const notes: Message[] = [];
  for (const key of attributeNames(
    nodes,
    (key) => PLAIN_NAMES.includes(key) || key.startsWith(TABLE_PREFIX),
  )) {
    const bare = PLAIN_NAMES.includes(key) ? key : key.slice(TABLE_PREFIX.length);
    const name = tableAttribute(bare) === key ? bare : key;
    const values = new Map<number, number>();
    nodes.forEach((node, id) => {
      const h = numberOf(node, key);
      if (h === undefined) return;
      if (h < 0)
        throw new Problem('literal.estimate', { line: node.line, name: excerpt(names[id]), text: h });
      values.set(id, h);
    });
    if (values.size === 0) continue;
    tables.set(name, { name, goals: tableGoals(name, values, goals), values });
    const gaps = names.filter((_, id) => !values.has(id));
    notes.push(...namesNote('literal.tableGaps', gaps, { name: excerpt(name) }));
  }
  return { tables: [...tables.values()], notes };
}
