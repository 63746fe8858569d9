import { Problem } from '../../locales/problem';
import { nodeDistance } from '../../maps/distance';
import { newDocument } from '../../maps/document';
import { addEdge, emptyGraph, type Graph } from '../../maps/graph';
import type { Choices, Option } from '../choices';
import type { Input, Reading } from '../format';
import { parseMaxspeed } from '../osm/maxspeed';
import { flowOf, type Flow } from '../osm/oneway';
import { countNote, namesNote, summarise } from '../summary';
import { countParts } from './count-parts';
import { readLines, type Contents, type Line } from './lines';
import { nodeFinder } from './node-finder';

/** In capitals, so that it is no property's name. */
const LENGTH = 'LENGTH';

export function read({ title, text, choices, progress }: Input): Reading {
  const contents = readLines(text);
  const { lines, others, credit } = contents;
  const graph = emptyGraph(askPositions(choices, contents));
  const costKey = askCost(choices, lines);
  const direction = askDirection(choices, lines);
  const nodeAt = nodeFinder(graph, choices.number('joinWithin', { min: 0, max: 1000, step: 0.1 }, 0));

  const strangeOneways = new Set<string>();
  const lineFlow = (line: Line): Flow => {
    if (direction !== 'property') return direction === 'one-way' ? 'forward' : 'both';
    const oneway = word(line, 'oneway');
    const flow = flowOf(oneway);
    if (oneway && !flow) strangeOneways.add(oneway);
    return flow ?? 'both';
  };
  let emptyLines = 0;
  lines.forEach((line, index) => {
    const [first, flow] = [graph.edges.length, lineFlow(line)];
    const details = { twoWay: flow === 'both', speed: parseMaxspeed(word(line, 'maxspeed')) };
    for (const part of line.parts) {
      const ids = part.length > 1 ? part.map(nodeAt) : [];
      if (flow === 'backward') ids.reverse();
      for (let i = 1; i < ids.length; i++)
        if (ids[i - 1] !== ids[i]) addEdge(graph, ids[i - 1], ids[i], details);
    }
    if (graph.edges.length === first) emptyLines++;
    if (costKey !== LENGTH) shareCost(graph, first, amount(line, costKey));
    if (index % 4096 === 0) progress(index / lines.length);
  });
  if (graph.edges.length === 0) throw new Problem('geojson.noLines');

  const parts = countParts(graph);
  return {
    document: newDocument(title, graph),
    notes: [
      ...summarise(graph),
      { key: `read.geojson.${graph.positions === 'planar' ? 'planar' : 'geographic'}` },
      costKey === LENGTH
        ? { key: 'read.geojson.length' }
        : { key: 'read.costFrom', values: { name: costKey } },
      ...countNote('geojson.others', others),
      ...countNote('geojson.emptyLines', emptyLines),
      ...countNote('geojson.parts', parts > 1 ? parts : 0),
      ...namesNote('roads.strangeOneway', [...strangeOneways]),
    ],
    credit,
  };
}

function askPositions(choices: Choices, { lines, projected }: Contents): 'geographic' | 'planar' {
  const degrees = lines.every(({ parts }) =>
    parts.every((part) => part.every(([x, y]) => Math.abs(x) <= 180 && Math.abs(y) <= 90)),
  );
  const planar = { value: 'planar', label: { key: 'option.roads.planar' } } as const;
  const geographic = { value: 'geographic', label: { key: 'option.roads.degrees' } } as const;
  return choices.one(
    'positions',
    degrees ? [geographic, planar] : [planar],
    degrees && !projected ? 'geographic' : 'planar',
    // Latitude written first looks just like this.
    degrees || projected ? undefined : { key: 'geojson.notDegrees' },
  );
}

/** Only a property that every line has as a number can be the cost. */
function askCost(choices: Choices, lines: Line[]): string {
  const keys = [...(lines[0]?.properties.keys() ?? [])].filter((key) =>
    lines.every((line) => amount(line, key) >= 0),
  );
  const options: Option[] = keys.map((value) => ({ value }));
  return choices.one('cost', [{ value: LENGTH, label: { key: 'option.roads.length' } }, ...options], LENGTH);
}

function askDirection(choices: Choices, lines: Line[]): string {
  const options: Option[] = [
    { value: 'two-way', label: { key: 'option.twoWay' } },
    { value: 'one-way', label: { key: 'option.oneWay' } },
  ];
  if (lines.some((line) => word(line, 'oneway')))
    options.unshift({ value: 'property', label: { key: 'option.roads.oneway' } });
  return choices.one('direction', options, options[0].value);
}

/** Divides a line's cost among its edges, those from `first` on, by their lengths. */
function shareCost(graph: Graph, first: number, cost: number): void {
  const { edges } = graph;
  const lengths = Array.from({ length: edges.length - first }, (_, i) =>
    nodeDistance(graph, edges.from[first + i], edges.to[first + i]),
  );
  const total = lengths.reduce((sum, length) => sum + length, 0);
  lengths.forEach(
    (length, i) => (edges.cost[first + i] = cost * (total ? length / total : 1 / lengths.length)),
  );
}

function word({ properties }: Line, key: string): string {
  const value = properties.get(key) ?? null;
  return typeof value === 'object' ? '' : String(value).trim().toLowerCase();
}

function amount(line: Line, key: string): number {
  const value = Number(word(line, key) || NaN);
  return Number.isFinite(value) ? value : NaN;
}
