import { paintRuns, type Runs } from './cell-runs';
import type { MapDocument } from './document';
import { getEdge, getNode, setEdge, setNode, type Graph, type GraphEdge, type GraphNode } from './graph';
import type { Grid } from './grid';

export type GraphProperties = Pick<Graph, 'positions' | 'objective' | 'tables'>;
export type GridProperties = Pick<
  Grid,
  'palette' | 'moves' | 'diagonal' | 'radius' | 'directions' | 'coordinates'
>;

/** Every change to a document is one of these. Null deletes a node or an edge. */
export type Edit =
  | { type: 'node'; id: number; node: GraphNode | null }
  | { type: 'edge'; id: number; edge: GraphEdge | null }
  | { type: 'cells'; runs: Runs }
  | { type: 'graph'; set: Partial<GraphProperties> }
  | { type: 'grid'; set: Partial<GridProperties> }
  | { type: 'document'; set: Partial<MapDocument> };

/** Changes the document, and returns the edit that changes it back. */
export function applyEdit(document: MapDocument, edit: Edit): Edit {
  const { map } = document;
  if (edit.type === 'document') {
    // Maps change in place, so the document must not share one with an edit that is yet to be sent.
    const set = edit.set.map ? { ...edit.set, map: structuredClone(edit.set.map) } : edit.set;
    return { type: 'document', set: exchange<MapDocument>(document, set) };
  }
  if (map.kind === 'graph') {
    if (edit.type === 'graph') return { type: 'graph', set: exchange<GraphProperties>(map, edit.set) };
    if (edit.type === 'node') {
      const node = getNode(map, edit.id);
      setNode(map, edit.id, edit.node);
      return { ...edit, node };
    }
    if (edit.type === 'edge') {
      const edge = getEdge(map, edit.id);
      setEdge(map, edit.id, edit.edge);
      return { ...edit, edge };
    }
  } else if (edit.type === 'grid') {
    return { type: 'grid', set: exchange<GridProperties>(map, edit.set) };
  } else if (edit.type === 'cells') {
    return { type: 'cells', runs: paintRuns(map, edit.runs) };
  }
  throw new Error(`A ${edit.type} edit does not apply to a ${map.kind}`);
}

function exchange<T extends object>(target: T, values: Partial<T>): Partial<T> {
  const before: Partial<T> = {};
  for (const key in values) before[key] = target[key];
  Object.assign(target, values);
  return before;
}

/** False for an edit that changes only the question asked of a map, or what is said about it. */
export function changesMap(edit: Edit): boolean {
  return edit.type !== 'document' || edit.set.map !== undefined;
}
