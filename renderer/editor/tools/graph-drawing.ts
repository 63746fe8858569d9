import type { Point } from '#shared/scene/view';
import type { Editor } from '../editor';
import { connection, deletion, freeName } from '../graph-edits';
import { selectionOf } from '../selection';
import { edgeAt, nodeAt } from './picking';
import { snapped } from './snapping';
import { dragOrClick, stroke, type Gesture, type Pointer, type Tool } from './tool';

/** The first node of a map becomes its start. */
export function addNodeAt(editor: Editor, point: Point, name = freeName(editor.graph)): number {
  const id = editor.graph.nodes.name.length;
  const node = { name, ...editor.geometry.positionOf(point) };
  const query = { start: id, goals: [] };
  editor.change([
    { type: 'node', id, node },
    ...(id === 0 ? [{ type: 'document', set: { query } } as const] : []),
  ]);
  return id;
}

function addUnder(editor: Editor, pointer: Pointer): number {
  return addNodeAt(editor, snapped(editor, pointer.world, new Set(), pointer).point);
}

export function addAndName(editor: Editor, pointer: Pointer): void {
  const id = addUnder(editor, pointer);
  editor.update({ selection: selectionOf([id]), typing: { kind: 'node', id, fresh: true } });
}

/** With Shift the edge is one-way. */
export function connectAndPrice(editor: Editor, from: number, to: number, { shift }: Pointer): void {
  const edit = connection(editor.graph, from, to, !shift);
  editor.change([edit]);
  editor.update({
    selection: selectionOf([], [edit.id]),
    typing: { kind: 'edge', id: edit.id, fresh: true },
  });
}

/** Ends on another node for an edge, on the same one for a loop, or on nothing for a new node. */
function drawEdge(editor: Editor, from: number, pressed: Pointer): Gesture {
  let left = false;
  const target = ({ world }: Pointer): number | null => nodeAt(editor, world, 10);
  const drag: Gesture = {
    move(pointer) {
      const to = target(pointer);
      left ||= to !== from;
      editor.update({
        preview: {
          kind: 'link',
          from: editor.scene.at(from),
          to: to === null ? pointer.world : editor.scene.at(to),
        },
      });
    },
    up(pointer) {
      if (left) connectAndPrice(editor, from, target(pointer) ?? addUnder(editor, pointer), pointer);
    },
  };
  // Two clicks do as well as a drag.
  return dragOrClick(pressed, drag, (pointer) => {
    const [first, ...others] = editor.state.selection.nodes;
    if (editor.state.tool === 'edge' && first !== undefined && first !== from && others.length === 0)
      connectAndPrice(editor, first, from, pointer);
    else editor.update({ selection: selectionOf([from]) });
  });
}

export const nodeTool: Tool = {
  cursor: (editor, at) => (nodeAt(editor, at, 6) === null ? 'copy' : 'crosshair'),
  down(editor, pointer) {
    const node = nodeAt(editor, pointer.world, 6);
    return node === null ? { up: (at) => addAndName(editor, at) } : drawEdge(editor, node, pointer);
  },
};

export const edgeTool: Tool = {
  cursor: () => 'crosshair',
  down(editor, pointer) {
    const node = nodeAt(editor, pointer.world, 10);
    return node === null ? {} : drawEdge(editor, node, pointer);
  },
};

export const graphEraser: Tool = {
  cursor: () => 'crosshair',
  down: (editor, pointer) =>
    stroke(pointer, 6 / editor.state.view.scale, (points) => {
      for (const point of points) {
        const node = nodeAt(editor, point);
        const edge = node === null ? edgeAt(editor, point) : null;
        if (node === null && edge === null) continue;
        const { nodes, edges } = node === null ? selectionOf([], [edge!]) : selectionOf([node]);
        editor.change(deletion(editor.graph, editor.document.query, nodes, edges));
      }
    }),
};
