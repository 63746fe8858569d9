import { formatCost } from '../locales/numbers';
import { travelCost } from '../maps/distance';
import type { Graph } from '../maps/graph';
import { NO_ENTRY } from '../trace/columns';
import type { Cursor } from '../trace/cursor';
import { keyOf } from '../trace/frontier-order';
import { shortened, textWidth, type Figure } from './figures';
import { along, type GraphGeometry } from './graph-geometry';
import { Occupancy } from './occupancy';
import type { Showing } from './showing';
import { distance, toScreen, type Box, type Point } from './view';

const NAME = 13;
const NOTE = 11.5;
const LINE = 15;
/** With more than this on screen, only the ends are named. */
const MOST_NODES = 240;
const MOST_EDGES = 900;
const MOST_COSTS = 220;
/** Which way a name lies from its node, the most readable first. */
const SIDES = [
  [1, 0],
  [0, 1],
  [1, -1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -0.5],
  [1, 0.5],
  [-1, -0.5],
  [-1, 0.5],
];

/** The numbers that the search knows a node by, such as `415 = 239 + 176`. */
function noteFor(cursor: Cursor, node: number): string {
  const entry = node < cursor.marks.length ? cursor.entryAt(node) : NO_ENTRY;
  if (entry === NO_ENTRY) return '';
  const { trace } = cursor;
  const weights = trace.keyWeights;
  const [g, h] = [formatCost(trace.gOf(entry)), formatCost(trace.hOf(entry))];
  if (weights?.g === 0) return `h = ${h}`;
  if (!weights || trace.header.heuristic === 'zero') return `g = ${g}`;
  return `${formatCost(keyOf(trace, entry)!)} = ${g} + ${weights.h === 1 ? h : `${weights.h}×${h}`}`;
}

/** What a search pays for it, and in brackets its own speed and congestion. */
function edgeLabel(graph: Graph, edge: number): string {
  const [speed, congestion] = [graph.edges.speed[edge], graph.edges.congestion[edge]];
  const traffic = [
    speed > 0 && graph.objective === 'fastest' && `@${formatCost(speed)}`,
    congestion !== 1 && `×${formatCost(congestion)}`,
  ]
    .filter(Boolean)
    .join(' ');
  return formatCost(travelCost(graph, edge)) + (traffic && ` (${traffic})`);
}

/** Names and costs, each where it covers no node and no other label, or not at all. */
export function graphLabels(
  geometry: GraphGeometry,
  showing: Showing,
  visibleNodes: Int32Array,
  visibleEdges: Int32Array,
): Figure[] {
  const { view, theme, cursor, document } = showing;
  const { graph } = geometry;
  const radius = geometry.radius(view.scale);
  const ends = new Set([document.query.start ?? [], document.query.goals].flat());
  const roomy =
    visibleNodes.length <= MOST_NODES &&
    visibleEdges.length <= MOST_EDGES &&
    (radius > 3 || visibleNodes.length < 80);
  const nodes = roomy ? [...new Set([...ends, ...visibleNodes])] : [...ends];
  const reach = (node: number): number => (ends.has(node) ? Math.max(radius, 4) + 7 : radius + 1);
  const room = new Occupancy(view);
  const figures: Figure[] = [];
  for (const box of showing.covered ?? []) room.take(box);

  const curves = (roomy ? [...visibleEdges] : []).map((edge) =>
    geometry.curve(edge, view.scale).map((point) => toScreen(view, point)),
  );
  for (const curve of curves) curve.slice(1).forEach((end, i) => room.cross(curve[i], end));
  for (const node of nodes)
    room.take(centred(toScreen(view, geometry.at(node)), 2 * reach(node), 2 * reach(node)));

  curves.forEach((curve, i) => {
    if (
      radius < 5 ||
      curves.length > MOST_COSTS ||
      (curve.length === 2 && distance(curve[0], curve[1]) < 2 * radius + 16)
    )
      return;
    const text = edgeLabel(graph, visibleEdges[i]);
    const width = textWidth(text, NOTE) + 7;
    for (const share of [0.5, 0.42, 0.58, 0.33, 0.67]) {
      const middle = along(curve, share);
      const box = centred(middle, width, 13);
      if (room.clutter(centred(middle, width - 2, 10)) === Infinity) continue;
      room.take(box);
      figures.push({ kind: 'rectangle', ...box, corner: 4, fill: theme.canvas });
      figures.push({ kind: 'text', ...middle, text, size: NOTE, colour: theme.muted, align: 'center' });
      return;
    }
  });

  // Room for a note is kept from the first step, so that no name moves during playback.
  const sum = cursor?.trace.keyWeights?.g === 1 && cursor.trace.header.heuristic !== 'zero';
  const noteOf = showing.noteOf ?? (cursor && ((node: number) => noteFor(cursor, node)));
  const noteWidth = noteOf && radius >= 6 ? (sum && !showing.noteOf ? 92 : 44) : 0;
  for (const node of nodes) {
    const name = shortened(graph.nodes.name[node] ?? '', 28);
    const nameWidth = textWidth(name, NAME);
    const centre = toScreen(view, geometry.at(node));
    const note = noteWidth ? noteOf!(node) : '';
    const width = Math.max(nameWidth, noteWidth, textWidth(note, NOTE) - 6);
    const tall = noteWidth ? bestSide(room, centre, reach(node), width, 2 * LINE) : null;
    const spot = tall ?? bestSide(room, centre, reach(node), nameWidth, LINE);
    if (!spot) continue;
    const { box, side } = spot;
    room.take(box, 9);
    const align = side[0] > 0 ? 'left' : side[0] < 0 ? 'right' : 'center';
    const x = box.x + (box.width * (1 - side[0])) / 2;
    const spare = tall && !note ? (LINE * (1 - Math.trunc(side[1]))) / 2 : 0;
    const y = box.y + LINE / 2 + spare;
    figures.push({
      kind: 'text',
      x,
      y,
      text: name,
      size: NAME,
      bold: true,
      colour: theme.text,
      align,
      halo: theme.canvas,
    });
    if (tall && note)
      figures.push({
        kind: 'text',
        x,
        y: y + LINE,
        text: note,
        size: NOTE,
        colour: theme.muted,
        align,
        halo: theme.canvas,
      });
  }
  return figures;
}

function centred({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function bestSide(
  room: Occupancy,
  centre: Point,
  reach: number,
  width: number,
  height: number,
): { box: Box; side: number[] } | null {
  let best = null;
  let least = Infinity;
  for (const further of [0, 9]) {
    for (const side of SIDES) {
      const x = centre.x + side[0] * (reach + further + 5 + width / 2);
      const y = centre.y + side[1] * ((side[0] ? reach * 0.4 : reach + 3.5) + further + height / 2);
      const box = centred({ x, y }, width, height);
      const clutter = room.clutter(box) + 4 * further;
      if (clutter < least) [best, least] = [{ box, side }, clutter];
      if (least <= 4 * further) return best;
    }
  }
  return best;
}
