import { forceCollide, forceLink, forceManyBody, forceSimulation } from 'd3-force';
import type { Graph } from '../maps/graph';
import { components, links, type Component, type Link } from './components';
import {
  countCrossings,
  countGrazes,
  EDGE_LENGTH,
  layFlat,
  normaliseLength,
  pack,
  type Point,
} from './geometry';
import { pivotMds } from './pivot-mds';
import { isCrowded, spread } from './spread';

// Effort is counted in steps, not in time, so that a graph is drawn the same way on every machine.
const MAX_TICKS = 200;
const MIN_TICKS = 10;
/** Ticks times nodes and edges, for the whole graph: a second or two of work. */
const WORK = 400_000;
const MAX_ATTEMPTS = 12;
/** In a graph too large to simulate, a part of up to so many nodes is drawn as a ring. */
const MAX_RING = 24;
const SAMPLE_LINKS = 10_000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A readable position for each node, by id. The graph is left as it is. */
export function forceLayout(graph: Graph): { x: Float64Array; y: Float64Array } {
  const affordable = Math.floor(WORK / (graph.nodes.name.length + graph.edges.length));
  const parts = components(graph).sort((a, b) => b.ids.length - a.ids.length);
  const drawings = parts.map((part) => {
    if (part.ids.length <= 2) return ring(part.ids.length);
    return affordable < MIN_TICKS ? sketch(part, affordable > 0 ? 30 : 8) : draw(part, affordable);
  });
  pack(drawings);

  const x = new Float64Array(graph.nodes.name.length);
  const y = x.slice();
  parts.forEach(({ ids }, part) => {
    drawings[part].forEach((point, node) => {
      x[ids[node]] = Math.round(point.x);
      y[ids[node]] = Math.round(point.y);
    });
  });
  return { x, y };
}

/** With neighbours in the ring an edge's length apart, and the first on the left. */
function ring(size: number): Point[] {
  const radius = size > 1 ? EDGE_LENGTH / 2 / Math.sin(Math.PI / size) : 0;
  const points: Point[] = [];
  for (let node = 0; node < size; node++) {
    const angle = (2 * Math.PI * node) / size;
    points.push({ x: -radius * Math.cos(angle), y: -radius * Math.sin(angle) });
  }
  return points;
}

/** A drawing in linear time, with no simulation. */
function sketch(component: Component, pivots: number): Point[] {
  if (component.ids.length <= MAX_RING) return ring(component.ids.length);
  const edges = links(component, SAMPLE_LINKS);
  const start = pivotMds(component, pivots);
  normaliseLength(start, edges);
  if (isCrowded(start)) {
    spread(start);
    return start;
  }
  const points = shaken(start, 0);
  normaliseLength(points, edges);
  layFlat(points);
  return points;
}

/** Tries ever more shaken starts while the drawing has flaws and ticks remain, and keeps the best. */
function draw(component: Component, affordable: number): Point[] {
  const edges = links(component);
  const start = pivotMds(component, 30);
  normaliseLength(start, edges);

  const ticks = Math.min(affordable, MAX_TICKS);
  const attempts = Math.min(Math.floor(affordable / MAX_TICKS), MAX_ATTEMPTS);
  let best = { points: start, flaws: Infinity };
  for (let attempt = 0; attempt < Math.max(attempts, 1) && best.flaws > 0; attempt++) {
    const points = shaken(start, attempt);
    relax(points, edges, ticks);
    const flaws = attempts > 1 ? countCrossings(points, edges) + countGrazes(points, edges) : 0;
    if (flaws < best.flaws) best = { points, flaws };
  }
  normaliseLength(best.points, edges);
  layFlat(best.points);
  return best.points;
}

/** Even the first attempt is shaken a little, since nodes with the same neighbours start at one point. */
function shaken(points: Point[], attempt: number): Point[] {
  const reach = EDGE_LENGTH * (0.15 + 0.2 * attempt);
  return points.map(({ x, y }, node) => {
    const angle = GOLDEN_ANGLE * (node + 1) * (attempt + 1);
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

function relax(points: Point[], edges: Link[], ticks: number): void {
  const springs = edges.map(([source, target]) => ({ source, target }));
  const simulation = forceSimulation(points).stop();
  simulation
    .alphaDecay(1 - simulation.alphaMin() ** (1 / ticks))
    .force('springs', forceLink(springs).distance(EDGE_LENGTH * 0.8))
    .force(
      'repulsion',
      forceManyBody()
        .strength(-4 * EDGE_LENGTH)
        .distanceMax(5 * EDGE_LENGTH),
    )
    .force('room', forceCollide(EDGE_LENGTH * 0.35))
    .tick(ticks);
}
