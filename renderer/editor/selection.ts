import type { CellBox } from '#shared/maps/cell-runs';
import type { AnyMap } from '#shared/maps/document';

export interface CellSelection {
  box: CellBox;
  /** Set while these cells have just been put down: what they are, and what they cover, as of that position in history. */
  floating?: { cells: Uint16Array; beneath: Uint16Array; position: number };
}

export interface Selection {
  nodes: ReadonlySet<number>;
  edges: ReadonlySet<number>;
  cells: CellSelection | null;
}

export function selectionOf(nodes: Iterable<number>, edges: Iterable<number> = []): Selection {
  return { nodes: new Set(nodes), edges: new Set(edges), cells: null };
}

export const NO_SELECTION = selectionOf([]);

export function isEmpty({ nodes, edges, cells }: Selection): boolean {
  return nodes.size + edges.size === 0 && cells === null;
}

export function withoutDeleted(selection: Selection, map: AnyMap): Selection {
  if (map.kind === 'grid') return selection;
  const nodes = [...selection.nodes].filter((node) => typeof map.nodes.name[node] === 'string');
  const edges = [...selection.edges].filter((edge) => map.edges.flags[edge]);
  return nodes.length + edges.length === selection.nodes.size + selection.edges.size
    ? selection
    : selectionOf(nodes, edges);
}
