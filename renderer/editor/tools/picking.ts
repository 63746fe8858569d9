import { cellAt } from '#shared/maps/grid';
import { edgeNear, nodeNear } from '#shared/scene/graph-culling';
import { contains, distance, type Point } from '#shared/scene/view';
import type { Editor } from '../editor';
import { boxBetween } from '../grid-shapes';
import { NO_SELECTION, selectionOf, type Selection } from '../selection';

/** The node under a point of the world, or within `slack` screen pixels of it. */
export function nodeAt(editor: Editor, point: Point, slack = 2, except = -1): number | null {
  const { scale } = editor.state.view;
  return nodeNear(
    editor.geometry,
    point,
    (Math.max(4, editor.geometry.radius(scale)) + slack) / scale,
    except,
  );
}

export function edgeAt(editor: Editor, point: Point): number | null {
  return edgeNear(editor.geometry, point, editor.state.view.scale);
}

export function cellUnder(editor: Editor, { x, y }: Point): number | null {
  const cell = cellAt(editor.grid, Math.floor(x), Math.floor(y));
  return cell < 0 ? null : cell;
}

/** The node or cell that a point means. */
export function placeAt(editor: Editor, point: Point): number | null {
  return editor.document.map.kind === 'graph' ? nodeAt(editor, point, 22) : cellUnder(editor, point);
}

/** `start`, or the index of a goal. */
export type End = 'start' | number;

/** The end whose marker is under the point: its cell on a grid, the ring around its node on a graph. */
export function endAt(editor: Editor, point: Point): End | null {
  const { map, query } = editor.document;
  const { scale } = editor.state.view;
  const isUnder = (place: number): boolean => {
    const away = distance(editor.scene.at(place), point) * scale;
    if (map.kind === 'grid') return away <= 8 || cellUnder(editor, point) === place;
    const radius = Math.max(4, editor.geometry.radius(scale));
    return away > radius + 1.5 && away <= radius + 11;
  };
  if (query.start !== null && isUnder(query.start)) return 'start';
  const goal = query.goals.findIndex(isUnder);
  return goal < 0 ? null : goal;
}

/** The selection if the point is on it; else whatever is there. */
export function selectionAt(editor: Editor, point: Point): Selection {
  const { selection } = editor.state;
  if (editor.document.map.kind === 'grid') {
    if (selection.cells && contains(selection.cells.box, point)) return selection;
    return {
      ...NO_SELECTION,
      cells: cellUnder(editor, point) === null ? null : { box: boxBetween(point, point) },
    };
  }
  const node = nodeAt(editor, point, 8);
  if (node !== null) return selection.nodes.has(node) ? selection : selectionOf([node]);
  const edge = edgeAt(editor, point);
  return edge === null ? NO_SELECTION : selection.edges.has(edge) ? selection : selectionOf([], [edge]);
}
