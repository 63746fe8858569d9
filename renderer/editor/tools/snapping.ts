import { nodesIn } from '#shared/scene/graph-culling';
import { visibleBox, type Point } from '#shared/scene/view';
import type { Editor } from '../editor';

const REACH = 6;
/** Among more nodes than this, everything lines up with something. */
const MOST_NODES = 150;

/** The point, moved into line with nearby rows and columns of nodes; and the nodes that it lines up with. */
export function snapped(
  editor: Editor,
  point: Point,
  moving: ReadonlySet<number>,
  held: { alt: boolean },
): { point: Point; guides: Point[] } {
  const { geometry, state } = editor;
  const others = state.snaps && !held.alt ? nodesIn(geometry, visibleBox(state.view)) : new Int32Array();
  const result = { point: { ...point }, guides: [] as Point[] };
  if (others.length > MOST_NODES) return result;
  for (const axis of ['x', 'y'] as const) {
    const off = (node: number): number => Math.abs(geometry[axis][node] - point[axis]) * state.view.scale;
    const [nearest] = others
      .filter((node) => !moving.has(node) && off(node) <= REACH)
      .sort((a, b) => off(a) - off(b));
    if (nearest === undefined) continue;
    result.point[axis] = geometry[axis][nearest];
    result.guides.push(geometry.at(nearest));
  }
  return result;
}
