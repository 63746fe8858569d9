import { edgesNear, nodesIn } from '#shared/scene/graph-culling';
import { boxAround } from '#shared/scene/view';
import type { Editor } from '../editor';
import { nodeChange } from '../graph-edits';
import { NO_SELECTION, selectionOf } from '../selection';
import { addAndName, connectAndPrice } from './graph-drawing';
import { edgeAt, nodeAt } from './picking';
import { snapped } from './snapping';
import { dragOrClick, type Gesture, type Pointer, type Tool } from './tool';

function toggled(ids: ReadonlySet<number>, id: number): number[] {
  return ids.has(id) ? [...ids].filter((other) => other !== id) : [...ids, id];
}

/** Moves the selection. A lone node dropped on another goes back, and the two are joined instead. */
function dragNodes(editor: Editor, grabbed: number, from: Pointer): Gesture {
  const { geometry, graph } = editor;
  const { selection } = editor.state;
  const nodes = selection.nodes.has(grabbed) ? [...selection.nodes] : [grabbed];
  const origins = nodes.map((node) => geometry.at(node));
  // Zoomed far out, a node is always on top of some other.
  const joins = geometry.radius(editor.state.view.scale) >= 5;
  const moving = new Set(nodes);
  const held = geometry.at(grabbed);
  const target = ({ world }: Pointer): number | null =>
    nodes.length === 1 && joins ? nodeAt(editor, world, 4, grabbed) : null;
  return {
    move(pointer) {
      const to = target(pointer);
      if (to !== null) {
        editor.history.rollBack();
        return editor.update({
          preview: { kind: 'link', from: origins[0], to: geometry.at(to), says: 'preview.join' },
        });
      }
      const free = { x: held.x + pointer.world.x - from.world.x, y: held.y + pointer.world.y - from.world.y };
      const { point, guides } = snapped(editor, free, moving, pointer);
      const [dx, dy] = [point.x - held.x, point.y - held.y];
      editor.change(
        nodes.map((node, i) =>
          nodeChange(graph, node, geometry.positionOf({ x: origins[i].x + dx, y: origins[i].y + dy })),
        ),
      );
      editor.update({
        preview: { kind: 'guides', from: guides, to: point },
        selection: selection.nodes.has(grabbed) ? selection : selectionOf(nodes),
      });
    },
    up(pointer) {
      const to = target(pointer);
      if (to !== null) connectAndPrice(editor, grabbed, to, pointer);
    },
  };
}

function dragBox(editor: Editor, from: Pointer): Gesture {
  const kept = from.shift ? editor.state.selection : NO_SELECTION;
  return {
    move({ world }) {
      const box = boxAround(from.world, world);
      const nodes = new Set(nodesIn(editor.geometry, box));
      const { edges } = editor.graph;
      const within = edgesNear(editor.geometry, box).filter(
        (edge) => nodes.has(edges.from[edge]) && nodes.has(edges.to[edge]),
      );
      editor.update({
        preview: { kind: 'box', box },
        selection: selectionOf([...kept.nodes, ...nodes], [...kept.edges, ...within]),
      });
    },
  };
}

export const graphSelect: Tool = {
  cursor: (editor, at) => (nodeAt(editor, at) === null ? 'default' : 'move'),

  down(editor, pointer) {
    const node = nodeAt(editor, pointer.world);
    const edge = node === null ? edgeAt(editor, pointer.world) : null;
    const { nodes, edges } = pointer.shift ? editor.state.selection : NO_SELECTION;
    const click = (): void =>
      editor.update({
        selection: selectionOf(
          node === null ? nodes : toggled(nodes, node),
          edge === null ? edges : toggled(edges, edge),
        ),
      });
    return dragOrClick(
      pointer,
      node === null ? dragBox(editor, pointer) : dragNodes(editor, node, pointer),
      click,
    );
  },

  double(editor, pointer) {
    const { world } = pointer;
    const node = nodeAt(editor, world, 8);
    const edge = edgeAt(editor, world);
    if (node !== null) editor.update({ typing: { kind: 'node', id: node } });
    else if (edge !== null) editor.update({ typing: { kind: 'edge', id: edge } });
    else addAndName(editor, pointer);
  },
};
