import { edgeIds, getEdge, nodeIds, type GraphEdge } from '#shared/maps/graph';
import { contains, visibleBox, type Point } from '#shared/scene/view';
import { copy, paste } from './clipboard';
import type { Editor } from './editor';
import { connection, deletion, edgeChange, nodeChange } from './graph-edits';
import { lift, moveCells, reframe } from './grid-edits';
import { boxBetween } from './grid-shapes';
import { NO_SELECTION, selectionOf } from './selection';

export function selectAll(editor: Editor): void {
  const { map } = editor.document;
  const selection =
    map.kind === 'graph'
      ? selectionOf(nodeIds(map), edgeIds(map))
      : { ...NO_SELECTION, cells: { box: editor.scene.bounds() } };
  editor.update({ selection, tool: 'select' });
}

export function deleteSelection(editor: Editor): void {
  const { nodes, edges, cells } = editor.state.selection;
  if (cells) lift(editor, cells);
  else editor.change(deletion(editor.graph, editor.document.query, nodes, edges));
  editor.deselect();
}

export function renameSelection(editor: Editor): void {
  const {
    nodes: [node],
    edges: [edge],
  } = editor.state.selection;
  editor.update({ typing: node === undefined ? { kind: 'edge', id: edge } : { kind: 'node', id: node } });
}

/** By one cell, or by a few pixels. */
export function nudge(editor: Editor, { x, y }: Point): void {
  const { selection, view } = editor.state;
  if (selection.cells) return moveCells(editor, selection.cells, { x, y });
  const { graph, geometry } = editor;
  const step = 4 / view.scale;
  editor.change(
    [...selection.nodes].map((node) =>
      nodeChange(
        graph,
        node,
        geometry.positionOf({ x: geometry.x[node] + x * step, y: geometry.y[node] + y * step }),
      ),
    ),
  );
}

export function duplicate(editor: Editor): void {
  const {
    selection: { cells, nodes, edges },
    view,
  } = editor.state;
  const ends = [...edges].flatMap((edge) => [editor.graph.edges.from[edge], editor.graph.edges.to[edge]]);
  const { x, y, width, height } = cells?.box ?? editor.geometry.bounds([...nodes, ...ends]);
  const offset = cells ? 1 : 36 / view.scale;
  paste(editor, copy(editor), { x: x + width / 2 + offset, y: y + height / 2 + offset });
}

export function cropToSelection(editor: Editor): void {
  reframe(editor, editor.state.selection.cells!.box);
}

export function changeEdges(editor: Editor, change: (edge: GraphEdge) => Partial<GraphEdge>): void {
  const { graph } = editor;
  editor.change(
    [...editor.state.selection.edges].map((id) => edgeChange(graph, id, change(getEdge(graph, id)!))),
  );
}

export function reversed({ from, to, fromRank, toRank }: GraphEdge): Partial<GraphEdge> {
  return { from: to, to: from, fromRank: toRank, toRank: fromRank };
}

export function addLoop(editor: Editor): void {
  const [node] = editor.state.selection.nodes;
  const edit = connection(editor.graph, node, node, false);
  editor.change([edit]);
  editor.update({ typing: { kind: 'edge', id: edit.id, fresh: true } });
}

/** Selects a node and brings it into view, close enough to read. */
export function goTo(editor: Editor, node: number): void {
  editor.update({ selection: selectionOf([node]) });
  editor.look({
    ...editor.scene.at(node),
    scale: Math.max(editor.state.view.scale, editor.scene.naturalScale * 0.8),
  });
}

/** Selects a node or a cell, and brings it into view if it is not. */
export function selectPlace(editor: Editor, place: number): void {
  const at = editor.scene.at(place);
  editor.update({
    selection:
      editor.document.map.kind === 'graph'
        ? selectionOf([place])
        : { ...NO_SELECTION, cells: { box: boxBetween(at, at) } },
  });
  if (!contains(visibleBox(editor.state.view), at)) editor.look(at);
}

/** Speed and congestion count only towards the fastest way, so giving either asks for that. */
export function setTraffic(editor: Editor, traffic: Partial<Pick<GraphEdge, 'speed' | 'congestion'>>): void {
  editor.together(() => {
    changeEdges(editor, () => traffic);
    if (editor.graph.objective === 'fastest') return;
    editor.change([{ type: 'graph', set: { objective: 'fastest' } }]);
    editor.listener.noted({ key: 'traffic.nowFastest' });
  });
}
