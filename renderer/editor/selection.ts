import type { AnyMap } from '#shared/maps/document';

export interface Selection {
  nodes: ReadonlySet<number>;
  edges: ReadonlySet<number>;
}

export function selectionOf(nodes: Iterable<number>, edges: Iterable<number> = []): Selection {
  return { nodes: new Set(nodes), edges: new Set(edges) };
}

export const NO_SELECTION = selectionOf([]);

export function withoutDeleted(selection: Selection, map: AnyMap): Selection {
  if (map.kind === 'grid') return selection;
  const nodes = [...selection.nodes].filter((node) => typeof map.nodes.name[node] === 'string');
  const edges = [...selection.edges].filter((edge) => map.edges.flags[edge]);
  return nodes.length + edges.length === selection.nodes.size + selection.edges.size
    ? selection
    : selectionOf(nodes, edges);
}
