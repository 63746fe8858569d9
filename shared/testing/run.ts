import { newDocument } from '../maps/document';
import { addEdge, addNode, emptyGraph } from '../maps/graph';
import { findPlace, placeName } from '../maps/places';
import { Engine, finish, solve } from '../search/solve';
import { TraceRecorder } from '../trace/recorder';
import { Trace } from '../trace/trace';

/** A recorded run, with places by name as well. */
export function run(document, settings = {}, engine = new Engine(document.map)) {
  const recorder = new TraceRecorder();
  const result = finish(solve(engine, document.query, { ...document.search, ...settings }, { recorder }));
  const trace = Trace.of(recorder);
  const named = (places) => places.map((place) => placeName(document.map, place));
  return { ...result, trace, names: named(result.path), order: named(trace.expandedInOrder()) };
}

export function between(document, from, ...to) {
  const place = (name) => findPlace(document.map, name);
  return { ...document, query: { start: place(from), goals: to.map(place) } };
}

/** From edges such as `A-B 2, B>C 1.5` (`>` is one-way), ends such as `A C`, and a table for the goals. */
export function graphOf(edges, ends, h) {
  const graph = emptyGraph();
  const id = (name) =>
    graph.nodes.name.includes(name) ? graph.nodes.name.indexOf(name) : addNode(graph, { name, x: 0, y: 0 });
  for (const [, from, way, to, cost] of edges.matchAll(/(\w+)([->])(\w+) ([\d.]+)/g)) {
    addEdge(graph, id(from), id(to), { cost: Number(cost), twoWay: way === '-' });
  }
  const [start, ...goals] = ends.split(' ').map(id);
  if (h)
    graph.tables = [
      { name: 'h', goals, values: new Map(Object.entries(h).map(([name, value]) => [id(name), value])) },
    ];
  return newDocument('graph', graph, { start, goals });
}
