import { CLOSED, TWO_WAY } from '../maps/graph';
import { NO_ENTRY } from '../trace/columns';
import { Mark } from '../trace/cursor';
import { mark, polyline, type Figure, type Paint } from './figures';
import { edgesNear, nodesIn } from './graph-culling';
import type { GraphGeometry } from './graph-geometry';
import { graphLabels } from './graph-labels';
import { isFrontier, MARKS, nodePaint } from './marks';
import { LABEL_MARGIN } from './occupancy';
import { backdrop, boldRoute, currentPlace, type Showing } from './showing';
import { distance, toScreen, visibleBox, type Point, type View } from './view';

/** Below this radius nodes are dots, and edges have no bends and no arrowheads. */
const DETAIL_RADIUS = 3.5;
/** More outlined circles, or wide edges, than this cannot be drawn in one frame without a GPU. */
const MOST_CIRCLES = 700;
const MOST_WIDE_EDGES = 1200;

export function graphScene(geometry: GraphGeometry, showing: Showing): Figure[] {
  const detailed = geometry.radius(showing.view.scale) >= 6;
  const box = visibleBox(showing.view, detailed ? LABEL_MARGIN : 12);
  const nodes = nodesIn(geometry, box);
  const edges = edgesNear(geometry, box);
  return [
    ...backdrop(showing),
    ...edgeLayers(geometry, showing, edges),
    ...nodeLayers(geometry, showing, nodes),
    ...(showing.bare ? [] : graphLabels(geometry, showing, nodes, edges)),
  ];
}

function edgeLayers(geometry: GraphGeometry, showing: Showing, edges: number[]): Figure[] {
  const { theme, view, cursor } = showing;
  const { flags, from, to } = geometry.graph.edges;
  const weight = edges.length > MOST_WIDE_EDGES ? 0 : Math.min(1, geometry.radius(view.scale) / 9);
  /** The side whose entry for this node came by this edge, or -1. */
  const sideVia = (edge: number, node: number): number => {
    const entry = cursor?.marks[node] ? cursor.entryAt(node) : NO_ENTRY;
    return entry !== NO_ENTRY && cursor!.trace.columns.edge[entry] === edge
      ? cursor!.trace.sideOf(entry)
      : -1;
  };
  const [plain, closed, ...links]: number[][] = [[], [], [], []];
  for (const edge of edges) {
    const side = cursor ? Math.max(sideVia(edge, from[edge]), sideVia(edge, to[edge])) : -1;
    (flags[edge] & CLOSED ? closed : side < 0 ? plain : links[side]).push(edge);
  }
  const bold = boldRoute(showing).edges.filter((edge) => flags[edge]);
  return [
    ...edgeFigures(geometry, view, plain, theme.edge, Math.max(1, 1.75 * weight)),
    ...edgeFigures(geometry, view, closed, theme.danger, Math.max(1, 1.75 * weight), [3, 5]),
    ...edgeFigures(geometry, view, links[0], theme.link, Math.max(1, 3 * weight)),
    ...edgeFigures(geometry, view, links[1], theme.backFrontierCell, Math.max(1, 3 * weight)),
    ...edgeFigures(geometry, view, bold, theme.path, Math.max(3, 5 * weight)),
  ];
}

/** A batch of edges in one colour, with the arrowheads of those that are one-way. */
export function edgeFigures(
  geometry: GraphGeometry,
  view: View,
  edges: number[],
  colour: string,
  strokeWidth: number,
  dash?: number[],
): Figure[] {
  const { flags, from, to } = geometry.graph.edges;
  const radius = geometry.radius(view.scale);
  const points: number[] = [];
  const heads: number[] = [];
  if (radius < DETAIL_RADIUS) {
    const { x, y } = geometry;
    const { x: left, y: top } = toScreen(view, { x: 0, y: 0 });
    const { scale } = view;
    for (const edge of edges) {
      const a = from[edge];
      const b = to[edge];
      points.push(left + x[a] * scale, top + y[a] * scale, left + x[b] * scale, top + y[b] * scale, NaN, NaN);
    }
  } else {
    for (const edge of edges) {
      let curve = geometry.curve(edge, view.scale).map((point) => toScreen(view, point));
      if (!(flags[edge] & TWO_WAY)) {
        const length = radius * 0.85 + strokeWidth;
        const tip = cutShort(curve, radius + 1).at(-1)!;
        curve = cutShort(curve, radius + length);
        polyline(arrowhead(curve.at(-1)!, tip), heads);
      }
      polyline(curve, points);
    }
  }
  return [
    { kind: 'lines', points, stroke: colour, strokeWidth, dash },
    { kind: 'lines', points: heads, fill: colour },
  ];
}

/** The curve up to where it comes within `gap` of its end. */
function cutShort(curve: Point[], gap: number): Point[] {
  const end = curve.at(-1)!;
  const last = curve.findLastIndex((point) => distance(point, end) > gap);
  if (last < 0) return [curve[0]];
  const [outer, inner] = [curve[last], curve[last + 1]];
  const t = (distance(outer, end) - gap) / (distance(outer, end) - distance(inner, end));
  return [
    ...curve.slice(0, last + 1),
    { x: outer.x + (inner.x - outer.x) * t, y: outer.y + (inner.y - outer.y) * t },
  ];
}

function arrowhead(base: Point, tip: Point): Point[] {
  const [dx, dy] = [(tip.x - base.x) * 0.5, (tip.y - base.y) * 0.5];
  return [tip, { x: base.x - dy, y: base.y + dx }, { x: base.x + dy, y: base.y - dx }];
}

function nodeLayers(geometry: GraphGeometry, showing: Showing, nodes: number[]): Figure[] {
  const { theme, view, cursor, document } = showing;
  const radius = geometry.radius(view.scale);
  const detailed = radius >= DETAIL_RADIUS && nodes.length <= MOST_CIRCLES;
  const paints = MARKS.map((state): Paint => {
    const paint = nodePaint(state, theme, radius);
    return detailed ? paint : { fill: paint.stroke };
  });
  const centres: number[][] = paints.map(() => []);
  const { x: left, y: top } = toScreen(view, { x: 0, y: 0 });
  // In a crowd the edges show the map well enough, and only the frontier needs dots.
  const crowded = !detailed && nodes.length > 3000;
  for (const node of nodes) {
    const state = cursor?.marks[node] ?? Mark.Unreached;
    if (!crowded || isFrontier(state))
      centres[state].push(left + geometry.x[node] * view.scale, top + geometry.y[node] * view.scale);
  }
  const figures: Figure[] = centres.map((all, state) => ({
    kind: 'marks',
    shape: 'circle',
    radius: detailed ? radius : Math.min(2, Math.max(radius, 1.5)),
    centres: all,
    ...paints[state],
  }));

  const at = (node: number): Point => toScreen(view, geometry.at(node));
  const size = showing.bare ? radius - 2 : Math.max(radius, 4);
  const current = currentPlace(showing);
  if (current !== null && geometry.graph.nodes.name[current]) {
    figures.push(mark('circle', at(current), size + 5, { stroke: theme.halo, strokeWidth: 3 }));
    figures.push(mark('circle', at(current), size + 1, { fill: theme.current }));
  }
  const { start, goals } = document.query;
  for (const goal of goals)
    figures.push(mark('square', at(goal), size + 5, { stroke: theme.goal, strokeWidth: 3 }));
  if (start !== null)
    figures.push(mark('circle', at(start), size + 5.5, { stroke: theme.start, strokeWidth: 3 }));
  return figures;
}
