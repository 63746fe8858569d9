import { Problem } from '../../locales/problem';
import { newDocument } from '../../maps/document';
import { addEdge, addNode, emptyGraph } from '../../maps/graph';
import { checkGraphSize } from '../../maps/limits';
import type { Input, NamedBytes, Reading } from '../format';
import { summarise } from '../summary';
import { readCoordinates } from './coordinates';
import { nodeId, readRecords } from './records';

export async function read(input: Input): Promise<Reading> {
  const { title, extension, text, choices, progress } = input;
  const direction = choices.one(
    'direction',
    [
      { value: 'one-way', label: { key: 'option.oneWay' } },
      { value: 'two-way', label: { key: 'option.twoWay' } },
    ],
    'one-way',
  );
  const [graph, file, twoWay] = [emptyGraph(), title + extension, direction === 'two-way'];
  let nodes = 0;
  const notes = readRecords(text, {
    file,
    problem: 'p sp NODES ARCS',
    record: 'a FROM TO COST',
    begin([count, arcs]) {
      checkGraphSize(count, arcs);
      nodes = count;
    },
    add(from, to, cost, line) {
      if (cost < 0) throw new Problem('literal.negativeCost', { line, from, to, cost });
      addEdge(graph, nodeId(from, nodes, file, line), nodeId(to, nodes, file, line), { cost, twoWay });
    },
    progress,
  });
  if (nodes === 0) throw new Problem('file.empty');
  for (let node = 1; node <= nodes; node++) addNode(graph, { name: String(node), x: 0, y: 0 });

  const coordinates = input.second ?? (await coordinatesBeside(input));
  const placing = coordinates ? readCoordinates(graph, coordinates, choices) : [];
  return {
    document: newDocument(title, graph),
    notes: [...summarise(graph), ...placing, ...notes],
    needsLayout: !coordinates,
  };
}

async function coordinatesBeside({ title, beside }: Input): Promise<NamedBytes | null> {
  // The Challenge's graphs of travel times, USA-road-t, share the coordinates of those of distances.
  for (const stem of new Set([title, title.replace('-road-t.', '-road-d.')])) {
    const name = `${stem}.co`;
    const bytes = await beside(name);
    if (bytes) return { name, bytes };
  }
  return null;
}
