import { attribute, type Element, type FileEdge, type Placement, type Point } from '../attributed/model';
import { flipped, pointOf, statedPositions } from '../attributed/numbers';
import { onGlobe, placeOnGlobe } from '../attributed/placement';
import type { GraphmlNode } from './parse';

const DEGREE_NAMES = [
  ['lon', 'lat'],
  ['lng', 'lat'],
  ['longitude', 'latitude'],
];
/** WGS 84 as a code, a PROJ string or WKT. A projection's WKT names it too, but further in. */
const UNPROJECTED = /epsg:+4326\b|\+proj=(?:longlat|latlong)|crs84|^geogc/i;

export function readPlacement(
  graph: Element,
  nodes: GraphmlNode[],
  edges: FileEdge[],
  osm: boolean,
): Placement {
  const pointsIn = (x: string, y: string): Placement['points'] => nodes.map((node) => pointOf(node, x, y));
  // Older versions of OSMnx keep these beside projected coordinates.
  for (const [x, y] of DEGREE_NAMES) {
    const points = pointsIn(x, y);
    if (points.some(Boolean)) return placeOnGlobe(points, nodes);
  }
  const drawn = nodes.map(({ centre }) => centre);
  const stated = statedPositions(attribute(graph, 'positions'));
  // yEd keeps a file's own x and y as they were, wherever the user drags the nodes.
  if (drawn.some(Boolean) && !osm && (stated ?? 'schematic') === 'schematic')
    return { positions: 'schematic', points: drawn };

  const points = pointsIn('x', 'y');
  if (osm) addRoadEnds(points, edges);
  const crs = attribute(graph, 'crs');
  if (stated) return stated === 'geographic' ? placeOnGlobe(points, nodes) : { positions: stated, points };
  if (!crs && !osm) return { positions: 'schematic', points };
  if (crs ? UNPROJECTED.test(crs) : onGlobe(points)) return placeOnGlobe(points, nodes);
  return { positions: 'planar', points: points.map((point) => point && flipped(point)) };
}

/** The `geometry` of a one-way OSMnx edge runs from its source to its target, so it places both. */
function addRoadEnds(points: Placement['points'], edges: FileEdge[]): void {
  for (const edge of edges) {
    if (edge.twoWay || (points[edge.from] && points[edge.to])) continue;
    const line = /^LINESTRING ?\(([^()]+)\)$/i.exec(edge.own.get('geometry') ?? '');
    if (!line) continue;
    const corners = line[1].split(',');
    const ends = [corners[0], corners.at(-1)!].map((corner) => corner.trim().split(/\s+/).map(Number));
    if (!ends.every((end) => end.length === 2 && end.every(Number.isFinite))) continue;
    points[edge.from] ??= ends[0] as Point;
    points[edge.to] ??= ends[1] as Point;
  }
}
