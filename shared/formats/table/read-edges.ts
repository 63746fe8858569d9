import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { addNode, emptyGraph, type Graph } from '../../maps/graph';
import { checkGraphSize } from '../../maps/limits';
import type { Choices } from '../choices';
import { countNote, namesNote } from '../summary';
import { excerpt } from '../text';
import { addArcs, askDirection, pairArcs, type Arcs } from './arcs';
import type { Column } from './columns';
import { askEdgeColumns, saysTwoWay } from './edge-columns';
import type { Section } from './sections';

export interface GraphReading {
  graph: Graph;
  notes: Message[];
}

export function readEdges(section: Section, choices: Choices): GraphReading {
  const { sheet } = section;
  const columns = askEdgeColumns(section, choices);
  checkGraphSize(0, columns.body.length);
  const graph = emptyGraph();
  const nodeOfWord = new Int32Array(sheet.words.length).fill(-1);
  const nodeAt = (row: number, { index, name }: Column): number => {
    const word = sheet.word(row, index);
    if (word === 0) throw new Problem('csv.noName', { line: sheet.line(row), column: name });
    if (nodeOfWord[word] < 0) nodeOfWord[word] = addNode(graph, { name: sheet.words[word], x: 0, y: 0 });
    return nodeOfWord[word];
  };

  const arcs: Arcs = { from: [], to: [], cost: [] };
  const rows: number[] = [];
  let blanks = 0;
  for (const row of columns.body) {
    const from = nodeAt(row, columns.from);
    const to = nodeAt(row, columns.to);
    const cost = columns.cost ? sheet.number(row, columns.cost.index) : NaN;
    if (columns.cost && !(cost >= 0)) {
      const text = sheet.text(row, columns.cost.index);
      if (text !== '')
        refuseCost(sheet.line(row), graph.nodes.name[from]!, graph.nodes.name[to]!, text, cost);
      blanks++;
    }
    if (cost === Infinity) continue;
    arcs.from.push(from);
    arcs.to.push(to);
    arcs.cost.push(cost);
    rows.push(row);
  }

  const pairing = pairArcs(arcs, graph.nodes.name.length);
  const { direction: column } = columns;
  const guess = column ? 'column' : pairing.conflict ? 'one-way' : 'two-way';
  const direction = askDirection(choices, guess, column?.name);
  const isTwoWay = (arc: number): boolean => {
    if (!column || direction !== 'column') return direction === 'two-way';
    const text = sheet.text(rows[arc], column.index);
    const twoWay = saysTwoWay(column, text);
    if (twoWay === undefined)
      throw new Problem('csv.direction', { line: sheet.line(rows[arc]), text: excerpt(text) });
    return twoWay;
  };
  // Where each row states its direction, each row is an edge.
  if (direction === 'column') pairing.twin.fill(-1);
  const joined = addArcs(graph, arcs, pairing, isTwoWay);

  const notes: Message[] = [];
  if (columns.cost) notes.push({ key: 'read.costFrom', values: { name: columns.cost.name } });
  if (pairing.conflict && guess === 'one-way') {
    const [line, otherLine] = pairing.conflict.map((arc) => sheet.line(rows[arc])).sort((a, b) => a - b);
    notes.push({ key: direction === 'one-way' ? 'csv.oneWay' : 'csv.bothKept', values: { line, otherLine } });
  }
  notes.push(
    ...countNote('read.joined', joined),
    ...countNote('csv.blankCosts', blanks),
    ...countNote('literal.infinite', columns.body.length - rows.length),
    ...namesNote(
      'csv.unusedColumns',
      columns.unused.map(({ name }) => name),
    ),
  );
  return { graph, notes };
}

export function refuseCost(line: number, from: string, to: string, text: string, cost: number): never {
  const edge = { line, from: excerpt(from), to: excerpt(to) };
  if (cost < 0) throw new Problem('literal.negativeCost', { ...edge, cost });
  throw new Problem('literal.cost', { ...edge, text: `“${excerpt(text)}”` });
}
