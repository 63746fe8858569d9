import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { newDocument, type Query } from '../../maps/document';
import { addEdge, addNode, emptyGraph } from '../../maps/graph';
import type { Input, Reading } from '../format';
import { namesNote, summarise } from '../summary';
import { readCosts } from './costs';
import { attribute, type AttributedGraph, type FileNode } from './model';
import { readNames } from './names';
import { numberOf } from './numbers';
import { choosePositions, place } from './placement';
import { readTables } from './tables';

export function interpret(file: AttributedGraph, { title, choices }: Input): Reading {
  if (file.nodes.length === 0) throw new Problem('graph.noNodes');
  const graph = emptyGraph(choosePositions(file.placement, choices));
  const { names, notes: nameNotes } = readNames(file, choices);
  const { costs, notes: costNotes } = readCosts(file, choices, graph.positions !== 'schematic');
  const direction = choices.one(
    'direction',
    [
      { value: 'file', label: { key: 'option.asInFile' } },
      { value: 'two-way', label: { key: 'option.twoWay' } },
      { value: 'one-way', label: { key: 'option.oneWay' } },
    ],
    'file',
  );

  for (const name of names) addNode(graph, { name, x: 0, y: 0 });
  file.edges.forEach((edge, i) => {
    if (costs[i] === Infinity) return;
    addEdge(graph, edge.from, edge.to, {
      cost: costs[i],
      twoWay: direction === 'file' ? edge.twoWay : direction === 'two-way',
      fromRank: numberOf(edge, 'from_rank') ?? graph.edges.length,
      toRank: numberOf(edge, 'to_rank') ?? graph.edges.length,
    });
  });
  const { needsLayout, notes: placeNotes } = place(graph, file.placement);
  const { query, notes: endNotes } = readEnds(file.nodes, names);
  const { tables, notes: tableNotes } = readTables(file.nodes, names, query.goals);
  graph.tables = tables;
  return {
    document: newDocument(title, graph, query),
    notes: [summarise(graph), costNotes, nameNotes, placeNotes, endNotes, tableNotes, file.notes].flat(),
    needsLayout,
    credit: file.credit,
  };
}

function readEnds(nodes: FileNode[], names: string[]): { query: Query; notes: Message[] } {
  const having = (role: RegExp): number[] =>
    nodes.flatMap((node, id) => (role.test(attribute(node, 'role') ?? '') ? [id] : []));
  const starts = having(/^start(?: goal)?$/i);
  return {
    query: { start: starts[0] ?? null, goals: having(/^(?:start )?goal$/i) },
    notes: namesNote(
      'graph.otherStarts',
      starts.slice(1).map((id) => names[id]),
    ),
  };
}
