import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { adjacency } from '../../maps/adjacency';
import type { Graph, Positions } from '../../maps/graph';
import { GraphGeometry } from '../../scene/graph-geometry';
import type { Choices } from '../choices';
import { countNote } from '../summary';
import type { Element, Placement, Point } from './model';

export function onGlobe(points: (Point | undefined)[]): boolean {
  return points.every((point) => !point || (Math.abs(point[0]) <= 180 && Math.abs(point[1]) <= 90));
}

export function placeOnGlobe(points: Placement['points'], nodes: Element[]): Placement {
  const stray = points.findIndex((point) => !onGlobe([point]));
  if (stray >= 0) throw new Problem('graph.offGlobe', { line: nodes[stray].line });
  return { positions: 'geographic', points };
}

/** Distances can serve as costs or as a heuristic only if every node's position is known. */
export function choosePositions({ positions, points }: Placement, choices: Choices): Positions {
  if (points.length === 0 || points.includes(undefined)) return 'schematic';
  const scaled = positions === 'geographic' ? 'geographic' : 'planar';
  return choices.one<Positions>(
    'positions',
    [
      { value: 'schematic', label: { key: 'option.drawingOnly' } },
      { value: scaled, label: { key: scaled === 'planar' ? 'option.drawnToScale' : 'option.onGlobe' } },
    ],
    positions,
  );
}

/** Gives the nodes their positions, unless so few are known that the graph is better laid out afresh. */
export function place(graph: Graph, placement: Placement): { needsLayout: boolean; notes: Message[] } {
  const { points } = placement;
  const known = points.flatMap((point, node) => (point ? [node] : []));
  const missing = points.length - known.length;
  if (missing > known.length)
    return { needsLayout: true, notes: countNote('graph.fewPositions', known.length) };
  points.forEach((point, node) => {
    // An unknown point stands on a known one for now, so that it cannot stretch the projection.
    [graph.nodes.x[node], graph.nodes.y[node]] = point ?? points[known[0]]!;
  });
  if (placement.positions === 'geographic' && graph.positions === 'schematic') {
    const { x, y } = new GraphGeometry({ ...graph, positions: 'geographic' });
    Object.assign(graph.nodes, { x, y });
  }
  if (missing > 0) placeMissing(graph, known);
  return { needsLayout: false, notes: countNote('graph.unplaced', missing) };
}

/** Successive multiples of it never point the same way. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Works outwards from the known nodes, putting each other one among the neighbours that have a place. */
function placeMissing(graph: Graph, known: number[]): void {
  const { x, y, name } = graph.nodes;
  const { first, neighbour } = adjacency(graph, 'touching');
  const spread = (values: Float64Array): number =>
    known.reduce((most, node) => Math.max(most, Math.abs(values[node] - values[known[0]])), 0);
  const gap = Math.max(spread(x), spread(y)) / Math.sqrt(known.length) / 2 || 100;
  const around = (node: number): Int32Array => neighbour.subarray(first[node], first[node + 1]);
  // A set's iterator also visits what is added on the way, so this is the queue too.
  const placed = new Set(known);
  const settle = (node: number): void => {
    const anchors = [...new Set(around(node))].filter((other) => placed.has(other));
    if (anchors.length === 0) anchors.push(known[node % known.length]);
    const mean = (values: Float64Array): number =>
      anchors.reduce((sum, other) => sum + values[other] / anchors.length, 0);
    const offset = anchors.length === 1 ? gap : gap / 4;
    x[node] = mean(x) + offset * Math.cos(node * GOLDEN_ANGLE);
    y[node] = mean(y) + offset * Math.sin(node * GOLDEN_ANGLE);
    placed.add(node);
  };
  for (const node of placed) for (const other of around(node)) if (!placed.has(other)) settle(other);
  for (let node = 0; node < name.length; node++) if (!placed.has(node)) settle(node);
}
