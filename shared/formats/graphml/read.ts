import { OSM_CREDIT } from '../credits';
import type { Input, Reading } from '../format';
import { countNote } from '../summary';
import { interpret } from '../attributed/interpret';
import { attribute } from '../attributed/model';
import { linkEdges } from '../attributed/xml-graph';
import { readPlacement } from './coordinates';
import { parse, type GraphmlEdge } from './parse';

const COST_NAMES = ['cost', 'weight', 'length', 'distance', 'dist', 'len', 'label'];

export function read(input: Input): Reading {
  const { graph, nodes: all, edges: named, hyperedges, otherGraphs } = parse(input);
  for (const elements of [all, named])
    for (const { label, own } of elements) if (label) own.set('label', label);
  const redirected = named.filter(followArrows).length;
  // A group is only a box around its nodes, unless an edge ends at it.
  const groups = new Set(all.filter(({ group }) => group).map(({ id }) => id));
  for (const { source, target } of named) for (const end of [source, target]) groups.delete(end);
  const nodes = all.filter(({ group, id }) => !(group && groups.has(id)));
  const edges = linkEdges(nodes, named);
  const osm =
    /osmnx/i.test(attribute(graph, 'created_with') ?? '') || edges.some(({ own }) => own.has('osmid'));
  return interpret(
    {
      nodes,
      edges,
      placement: readPlacement(graph, nodes, edges, osm),
      names: osm ? 'id' : 'label',
      costNames: osm ? ['length', ...COST_NAMES] : COST_NAMES,
      credit: attribute(graph, 'credit') ?? (osm ? OSM_CREDIT : undefined),
      notes: [
        ...countNote('graph.byArrows', redirected),
        ...countNote('graphml.groups', all.filter(({ group }) => group).length),
        ...countNote('graphml.hyperedges', hyperedges),
        ...countNote('graphml.otherGraphs', otherGraphs),
      ],
    },
    input,
  );
}

/** yEd saves every edge as directed, whichever arrowheads it has. Tells whether they changed the edge. */
function followArrows(edge: GraphmlEdge): boolean {
  const { arrows, source, target, twoWay } = edge;
  if (!arrows || twoWay || (arrows.target && !arrows.source)) return false;
  if (arrows.source === arrows.target) edge.twoWay = true;
  else Object.assign(edge, { source: target, target: source });
  return true;
}
