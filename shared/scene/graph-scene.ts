import { TWO_WAY } from '../maps/graph';
import { Mark } from '../trace/cursor';
import { annotationFigures, arrowhead } from './annotations';
import { edgeGrouper, groupColours } from './edge-groups';
import { EdgeSheet } from './edge-sheet';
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
const MOST_CIRCLES = 500;
const MOST_WIDE_EDGES = 1200;

/** More edges in view than this are drawn as a picture. */
const MOST_EDGES = 5000;
const MOST_STILL_EDGES = 200_000;
const MOST_SHEETS = 8;

/** `sheets` keeps a picture of the edges for each pane and width of view, such as the window's and the minimap's. */
export function graphScene(
  geometry: GraphGeometry,
  showing: Showing,
  sheets: Map<string, EdgeSheet>,
): Figure[] {
  const { view, theme } = showing;
  const box = visibleBox(view, geometry.radius(view.scale) >= 6 ? LABEL_MARGIN : 12);
  const nodes = nodesIn(geometry, box);
  const key = `${showing.pane ?? 0} ${view.width}`;
  let sheet = sheets.get(key);
  let edges = sheet?.serves(showing) ? sheet.loose : edgesNear(geometry, box);
  if (edges !== sheet?.loose) {
    sheet =
      edges.length > (showing.still ? MOST_STILL_EDGES : MOST_EDGES)
        ? new EdgeSheet(geometry, showing, sheet)
        : undefined;
    sheets.delete(key);
    if (sheets.size >= MOST_SHEETS) sheets.delete(sheets.keys().next().value!);
    if (sheet) sheets.set(key, sheet);
    edges = sheet?.loose ?? edges;
  }

  const weight = sheet || edges.length > MOST_WIDE_EDGES ? 0 : Math.min(1, geometry.radius(view.scale) / 9);
  const groupOf = edgeGrouper(geometry, showing.cursor);
  const present = (ids: number[]): Int32Array =>
    Int32Array.from(ids).filter((edge) => geometry.graph.edges.flags[edge]);
  const routes = [
    ...edgeFigures(geometry, view, present(boldRoute(showing).edges), theme.path, Math.max(3, 5 * weight)),
    ...annotationFigures(showing, {
      at: (node) => geometry.at(node),
      radius: Math.max(2, geometry.radius(view.scale)),
      route: (route, colour, dash) => edgeFigures(geometry, view, present(route.edges), colour, 3.5, dash),
    }),
  ];
  // Circles hide the ends of a path's edges, and dots would hide the path.
  const dots = nodeLayers(geometry, showing, nodes, sheet !== undefined);
  return [
    ...backdrop(showing),
    ...(sheet ? [sheet.picture(showing)] : []),
    ...groupColours(theme).flatMap((colour, group) =>
      edgeFigures(
        geometry,
        view,
        edges.filter((edge) => groupOf(edge) === group),
        colour,
        group === 4 ? Math.max(3, 9 * weight) : Math.max(1, (group < 2 ? 1.75 : 3) * weight),
        group === 1 ? [3, 5] : undefined,
      ),
    ),
    ...(geometry.radius(view.scale) >= DETAIL_RADIUS ? [...routes, ...dots] : [...dots, ...routes]),
    ...endMarkers(geometry, showing),
    ...(showing.bare ? [] : graphLabels(geometry, showing, nodes, sheet ? new Int32Array() : edges)),
  ];
}

/** A batch of edges in one colour, with the arrowheads of those that are one-way. */
export function edgeFigures(
  geometry: GraphGeometry,
  view: View,
  edges: Int32Array,
  colour: string,
  strokeWidth: number,
  dash?: number[],
): Figure[] {
  const paint = { stroke: colour, strokeWidth, dash };
  const radius = geometry.radius(view.scale);
  const points: number[] = [];
  const heads: number[] = [];
  for (const edge of edges) {
    const { flags, from, to } = geometry.graph.edges;
    const plain = radius < DETAIL_RADIUS;
    let curve = (
      plain ? [geometry.at(from[edge]), geometry.at(to[edge])] : geometry.curve(edge, view.scale)
    ).map((point) => toScreen(view, point));
    if (!plain && !(flags[edge] & TWO_WAY)) {
      const length = radius * 0.85 + strokeWidth;
      const tip = cutShort(curve, radius + 1).at(-1)!;
      curve = cutShort(curve, radius + length);
      polyline(arrowhead(curve.at(-1)!, tip), heads);
    }
    polyline(curve, points);
  }
  return [
    { kind: 'lines', points, ...paint },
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

function nodeLayers(
  geometry: GraphGeometry,
  showing: Showing,
  nodes: Int32Array,
  edgesTinted: boolean,
): Figure[] {
  const { theme, view, cursor, tint } = showing;
  const radius = geometry.radius(view.scale);
  const detailed = radius >= DETAIL_RADIUS && nodes.length <= MOST_CIRCLES;
  const paints = MARKS.map((state): Paint => {
    const paint = nodePaint(state, theme, radius);
    return detailed ? paint : { fill: paint.stroke };
  });
  for (const fill of tint?.colours(theme) ?? [])
    paints.push(detailed ? { ...paints[Mark.Unreached], fill } : { fill });
  const centres: number[][] = paints.map(() => []);
  const { x: left, y: top } = toScreen(view, { x: 0, y: 0 });
  // In a crowd the edges show the map well enough, and only the frontier needs dots.
  const crowded = !detailed && nodes.length > 3000;
  for (let i = 0; i < nodes.length && (cursor || tint || !crowded); i++) {
    const node = nodes[i];
    const shade = tint?.shadeOf(node) ?? -1;
    const state = shade >= 0 ? MARKS.length + shade : (cursor?.marks[node] ?? Mark.Unreached);
    if (!crowded || isFrontier(state) || (shade >= 0 && !edgesTinted))
      centres[state].push(left + geometry.x[node] * view.scale, top + geometry.y[node] * view.scale);
  }
  return centres.map((all, state) => ({
    kind: 'marks',
    shape: 'circle',
    radius: detailed ? radius : Math.min(2, Math.max(radius, 1.5)),
    centres: all,
    ...paints[state],
  }));
}

function endMarkers(geometry: GraphGeometry, showing: Showing): Figure[] {
  const { theme, view, document } = showing;
  const radius = geometry.radius(view.scale);
  const figures: Figure[] = [];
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
