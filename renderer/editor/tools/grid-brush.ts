import { FLOOR } from '#shared/maps/grid';
import type { Editor } from '../editor';
import { cellUnder } from './picking';
import { stroke, type Tool } from './tool';

/** Paints what differs. A wall is never painted over the start or a goal. */
function paint(editor: Editor, cells: Iterable<number>, terrain: number): void {
  const { grid } = editor;
  const { start, goals } = editor.document.query;
  const spared = new Set(grid.palette[terrain].passable ? [] : [start, ...goals]);
  const changing = Int32Array.from(new Set(cells)).filter(
    (cell) => grid.cells[cell] !== terrain && !spared.has(cell),
  );
  if (changing.length > 0)
    editor.change([
      { type: 'cells', cells: changing, terrain: new Uint16Array(changing.length).fill(terrain) },
    ]);
}

function brushOf(terrain: (editor: Editor) => number): Tool {
  return {
    cursor: () => 'crosshair',
    down: (editor, pointer) =>
      stroke(pointer, 0.5, (points) =>
        paint(
          editor,
          points.flatMap((point) => cellUnder(editor, point) ?? []),
          terrain(editor),
        ),
      ),
  };
}

export const brush = brushOf((editor) => editor.state.terrain);
export const gridEraser = brushOf(() => FLOOR);
