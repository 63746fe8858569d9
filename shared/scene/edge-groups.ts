import { CLOSED } from '../maps/graph';
import { NO_ENTRY } from '../trace/columns';
import type { Cursor } from '../trace/cursor';
import type { GraphGeometry } from './graph-geometry';
import type { Theme } from './theme';

/** Edges are drawn in five groups: plain, closed, a parent link on either side of the search, and congested. */
export function groupColours(theme: Theme): string[] {
  return [theme.edge, theme.danger, theme.link, theme.backFrontierCell, theme.congested];
}

export function edgeGrouper({ graph }: GraphGeometry, cursor: Cursor | null): (edge: number) => number {
  const { flags, from, to, congestion } = graph.edges;
  const groupAt = (edge: number, node: number): number => {
    const entry = cursor?.marks[node] ? cursor.entryAt(node) : NO_ENTRY;
    return entry !== NO_ENTRY && cursor!.trace.columns.edge[entry] === edge
      ? 2 + cursor!.trace.sideOf(entry)
      : 0;
  };
  return (edge) =>
    flags[edge] & CLOSED
      ? 1
      : congestion[edge] > 1
        ? 4
        : groupAt(edge, to[edge]) || groupAt(edge, from[edge]);
}
