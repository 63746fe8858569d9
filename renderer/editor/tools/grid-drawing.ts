import { FLOOR } from '#shared/maps/grid';
import type { Editor } from '../editor';
import { paint } from '../grid-edits';
import { boxBetween, boxSpans, lineSpans, regionSpans, type Span } from '../grid-shapes';
import { cellUnder } from './picking';
import type { Gesture, Pointer, Tool } from './tool';

function pick(editor: Editor, { world }: Pointer): void {
  const cell = cellUnder(editor, world);
  if (cell !== null) editor.update({ terrain: editor.grid.cells[cell] });
}

/** With Alt held, every drawing tool picks up the terrain under it instead. */
function drawing(down: (editor: Editor, pointer: Pointer) => Gesture): Tool {
  return {
    cursor: () => 'crosshair',
    down: (editor, pointer) => (pointer.alt ? { up: (at) => pick(editor, at) } : down(editor, pointer)),
  };
}

function freehand(terrain: (editor: Editor) => number): Tool {
  return drawing((editor, pointer) => {
    let last = pointer.world;
    const move = ({ world }: Pointer): void => {
      paint(editor, lineSpans(last, world, editor.state.brushSize), terrain(editor));
      last = world;
    };
    move(pointer);
    return { move, up: move };
  });
}

/** The shape is really painted as it is dragged out, so that a live search follows it. */
function shape(spans: (editor: Editor, from: Pointer, to: Pointer) => Span[]): Tool {
  return drawing((editor, from) => {
    let painted = '';
    const move = (to: Pointer): void => {
      const now = `${Math.floor(to.world.x)} ${Math.floor(to.world.y)} ${to.shift}`;
      if (now === painted) return;
      painted = now;
      editor.history.rollBack();
      paint(editor, spans(editor, from, to), editor.state.terrain);
    };
    move(from);
    return { move, up: move };
  });
}

export const brush = freehand((editor) => editor.state.terrain);
export const gridEraser = freehand(() => FLOOR);

/** With Shift it is level or upright. */
export const line = shape((editor, { world: a }, { world: b, shift }) => {
  const level = Math.abs(b.x - a.x) > Math.abs(b.y - a.y);
  return lineSpans(a, shift ? { x: level ? b.x : a.x, y: level ? a.y : b.y } : b, editor.state.brushSize);
});

/** With Shift it is an outline. */
export const rectangle = shape((editor, from, to) =>
  boxSpans(boxBetween(from.world, to.world), to.shift ? editor.state.brushSize : Infinity),
);

export const fill = drawing((editor, { world }) => {
  const cell = cellUnder(editor, world);
  if (cell !== null) paint(editor, regionSpans(editor.grid, cell), editor.state.terrain);
  return {};
});

export const picker: Tool = {
  cursor: () => 'crosshair',
  down: (editor) => ({
    up(pointer) {
      pick(editor, pointer);
      editor.useTool('brush');
    },
  }),
};
