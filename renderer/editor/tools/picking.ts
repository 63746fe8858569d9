import { cellAt } from '#shared/maps/grid';
import { edgeNear, nodeNear } from '#shared/scene/graph-culling';
import { distance, type Point } from '#shared/scene/view';
import type { Editor } from '../editor';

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
