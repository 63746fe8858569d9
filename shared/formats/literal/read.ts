import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { newDocument, type AnyMap, type Query } from '../../maps/document';
import type { Input, Reading } from '../format';
import { namesNote, summarise } from '../summary';
import { findBindings, type Binding } from './bindings';
import { cellReader, nodeReader, readEnds } from './read-ends';
import { readGraph } from './read-graph';
import { readGrid } from './read-grid';
import { readTables } from './read-tables';
import { chooseMap, unwrap } from './roles';
import { isDict, type Dict, type List } from './values';

interface Contents {
  map: AnyMap;
  query: Query;
  notes: Message[];
  used: Binding[];
}

export function read({ title, text }: Input): Reading {
  const found = findBindings(text);
  const bindings = found.bindings.flatMap(unwrap);
  const chosen = chooseMap(bindings);
  if (!chosen) throw new Problem('literal.noMap');
  const others = bindings.filter((binding) => binding !== chosen);
  const { value } = chosen;
  const { map, query, notes, used } = isDict(value)
    ? graphContents(value, others)
    : gridContents(value as List, others);

  const unused = others.filter((binding) => !used.includes(binding));
  const names = new Set(unused.filter(({ name, argument }) => name && !argument).map(({ name }) => name));
  notes.push(...namesNote('literal.ignored', [...names]));
  const line = Math.min(found.otherLine, unused.find(({ name }) => !name)?.line ?? Infinity);
  if (line < Infinity) notes.push({ key: 'literal.otherText', values: { line } });
  return {
    document: newDocument(title, map, query),
    notes: [...summarise(map), ...notes],
    needsLayout: true,
  };
}

function graphContents(dict: Dict, others: Binding[]): Contents {
  const { graph, ids, notes } = readGraph(dict);
  const { tables, ...tabled } = readTables(others, ids);
  const { query, used } = readEnds(others, nodeReader(ids));
  graph.tables = tables;
  if (query.goals.length === 0) query.goals = [...(tables[0]?.goals ?? [])];
  return { map: graph, query, notes: [...notes, ...tabled.notes], used: [...used, ...tabled.used] };
}

function gridContents(matrix: List, others: Binding[]): Contents {
  const grid = readGrid(matrix);
  return { map: grid, notes: [{ key: 'read.matrix' }], ...readEnds(others, cellReader(grid)) };
}
