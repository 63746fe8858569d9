import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { newDocument, type AnyMap, type Query } from '../../maps/document';
import type { Input, Reading } from '../format';
import { readEdgeList, readNodeLink } from '../node-link/read-graph';
import { namesNote, summarise } from '../summary';
import { findBindings, type Binding } from './bindings';
import type { NamedGraph } from './named-graph';
import { cellReader, givenCells, nodeReader, readEnds } from './read-ends';
import { readGraph } from './read-graph';
import { readGrid } from './read-grid';
import { findLabels, readMatrix } from './read-matrix';
import { readTables } from './read-tables';
import { chooseMap, isEdgeList, isNodeLink, unwrap } from './roles';
import { readRows } from './rows';
import { askShape } from './shape';
import { isDict, type List } from './values';

interface Contents {
  map: AnyMap;
  query: Query;
  notes: Message[];
  used: Binding[];
  placed?: boolean;
}

export function read(input: Input): Reading {
  const found = findBindings(input.text, input.progress);
  const bindings = found.bindings.flatMap(unwrap);
  const chosen = chooseMap(bindings);
  if (!chosen) throw new Problem('literal.noMap');
  const others = bindings.filter((binding) => binding !== chosen);
  const { map, query, notes, used, placed } = readContents(chosen, others, input);

  const taken = new Set(used);
  const unused = others.filter((binding) => !taken.has(binding));
  const names = new Set(unused.filter(({ name, argument }) => name && !argument).map(({ name }) => name));
  notes.push(...namesNote('literal.ignored', [...names]));
  const line = Math.min(found.otherLine, unused.find(({ name }) => !name)?.line ?? Infinity);
  if (line < Infinity) notes.push({ key: 'literal.otherText', values: { line } });
  if (found.joinedLine > 0) notes.push({ key: 'literal.joined', values: { line: found.joinedLine } });
  return {
    document: newDocument(input.title, map, query),
    notes: [...summarise(map), ...notes],
    needsLayout: !placed,
  };
}

function readContents(chosen: Binding, others: Binding[], input: Input): Contents {
  const { value } = chosen;
  const { choices } = input;
  if (isDict(value))
    return graphContents(isNodeLink(value) ? readNodeLink(value, choices) : readGraph(value), others);
  const list = value as List;
  if (isEdgeList(chosen)) return graphContents(readEdgeList(list, choices), others);

  const rows = readRows(list);
  const cells = givenCells(others);
  const shape = askShape(rows, chosen, cells.length > 0, choices);
  if (shape === 'edges') return graphContents(readEdgeList(list, choices), others);
  if (shape === 'matrix') {
    const labels = findLabels(others, rows.length);
    const rest = others.filter((binding) => binding !== labels);
    const contents = graphContents(readMatrix(rows, labels, choices), rest, labels !== undefined);
    return labels ? { ...contents, used: [...contents.used, labels] } : contents;
  }
  const { grid, query: marked, notes } = readGrid(rows, cells, input);
  const { query, used } = readEnds(others, cellReader(grid));
  const goals = query.goals.length > 0 ? query.goals : marked.goals;
  return { map: grid, query: { start: query.start ?? marked.start, goals }, notes, used };
}

function graphContents(named: NamedGraph, others: Binding[], indexed = false): Contents {
  const { graph, ids, notes, placed } = named;
  const { tables, ...tabled } = readTables(others, ids, graph.tables);
  const { query, used } = readEnds(others, nodeReader(ids, indexed));
  graph.tables = tables;
  if (query.goals.length === 0) query.goals = [...(tables[0]?.goals ?? [])];
  return { map: graph, query, notes: [...notes, ...tabled.notes], used: [...used, ...tabled.used], placed };
}
