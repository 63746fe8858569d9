import { contains, type Point } from '#shared/scene/view';
import type { Editor } from '../editor';
import { moveCells } from '../grid-edits';
import { boxBetween, cellOf, clipped } from '../grid-shapes';
import { NO_SELECTION, type CellSelection } from '../selection';
import { dragOrClick, type Pointer, type Tool } from './tool';

function selectedAt(editor: Editor, point: Point): CellSelection | null {
  const { cells } = editor.state.selection;
  return cells && contains(cells.box, point) ? cells : null;
}

/** A drag marks out a box, or moves the cells of the box that it begins in. A click selects one cell. */
export const gridSelect: Tool = {
  cursor: (editor, at) => (selectedAt(editor, at) ? 'move' : 'cell'),
  down(editor, from) {
    const grabbed = selectedAt(editor, from.world);
    const mark = ({ world }: Pointer): void => {
      const box = clipped(editor.grid, boxBetween(from.world, world));
      editor.update({ selection: { ...NO_SELECTION, cells: box && { box } } });
    };
    const move = ({ world }: Pointer): void => {
      const [a, b] = [cellOf(from.world), cellOf(world)];
      editor.history.rollBack();
      moveCells(editor, grabbed!, { x: b.x - a.x, y: b.y - a.y });
    };
    return dragOrClick(from, { move: grabbed ? move : mark }, mark);
  },
};
