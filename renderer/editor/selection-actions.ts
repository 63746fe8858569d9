import { edgeIds, nodeIds } from '#shared/maps/graph';
import type { Editor } from './editor';
import { deletion } from './graph-edits';
import { selectionOf } from './selection';

export function selectAll(editor: Editor): void {
  const { map } = editor.document;
  if (map.kind === 'graph') editor.update({ selection: selectionOf(nodeIds(map), edgeIds(map)) });
}

export function deleteSelection(editor: Editor): void {
  const { nodes, edges } = editor.state.selection;
  editor.change(deletion(editor.graph, editor.document.query, nodes, edges));
}

export function renameSelection(editor: Editor): void {
  const {
    nodes: [node],
    edges: [edge],
  } = editor.state.selection;
  editor.update({ typing: node === undefined ? { kind: 'edge', id: edge } : { kind: 'node', id: node } });
}
