import { cellsIn, RunBuilder, type CellBox } from '#shared/maps/cell-runs';
import { croppedFrame } from '#shared/maps/frame';
import { cellAt, cellPoint, FLOOR } from '#shared/maps/grid';
import { checkGridSize } from '#shared/maps/limits';
import type { Point } from '#shared/scene/view';
import type { Editor } from './editor';
import { boxSpans, type Span } from './grid-shapes';
import { NO_SELECTION, type CellSelection } from './selection';

/** Paints what differs. A wall is never painted over the start or a goal. */
export function paint(
  editor: Editor,
  spans: Span[],
  terrain: number | ((x: number, y: number) => number),
): void {
  const { width, height, cells, palette } = editor.grid;
  const { start, goals } = editor.document.query;
  const ends = start === null ? goals : [start, ...goals];
  const changes = new RunBuilder(width);
  for (const [y, left, right] of spans) {
    if (y < 0 || y >= height) continue;
    const endsHere = ends.filter((end) => Math.floor(end / width) === y);
    for (let x = Math.max(0, left), last = Math.min(width - 1, right); x <= last; x++) {
      const cell = y * width + x;
      const wanted = typeof terrain === 'number' ? terrain : terrain(x, y);
      if (
        cells[cell] === wanted ||
        (endsHere.length > 0 && endsHere.includes(cell) && !palette[wanted].passable)
      )
        continue;
      changes.add(cell, wanted);
    }
  }
  const runs = changes.runs();
  if (runs.length > 0) editor.change([{ type: 'cells', runs }]);
}

function stamp(editor: Editor, box: CellBox, cells: Uint16Array): void {
  paint(editor, boxSpans(box), (x, y) => cells[(y - box.y) * box.width + x - box.x]);
}

/** Puts cells down and selects them. Until the next edit they can be moved without harm to what they cover. */
export function putDown(editor: Editor, box: CellBox, cells: Uint16Array): void {
  const beneath = cellsIn(editor.grid, box);
  stamp(editor, box, cells);
  editor.update({
    selection: {
      ...NO_SELECTION,
      cells: { box, floating: { cells, beneath, position: editor.history.position } },
    },
  });
}

/** Takes the selected cells off the map, and returns them. */
export function lift(editor: Editor, { box, floating }: CellSelection): Uint16Array {
  if (floating?.position === editor.history.position) {
    stamp(editor, box, floating.beneath);
    return floating.cells;
  }
  const cells = cellsIn(editor.grid, box);
  paint(editor, boxSpans(box), FLOOR);
  return cells;
}

export function moveCells(editor: Editor, selected: CellSelection, by: Point): void {
  const { box } = selected;
  editor.together(() =>
    putDown(editor, { ...box, x: box.x + by.x, y: box.y + by.y }, lift(editor, selected)),
  );
}

/** Makes this box the whole map: new ground is floor, and an end that falls outside is dropped. */
export function reframe(editor: Editor, box: CellBox): void {
  checkGridSize(box.width, box.height);
  const { grid, document } = editor;
  const map = { ...grid, width: box.width, height: box.height, cells: cellsIn(grid, box) };
  const moved = (cells: number[]): number[] =>
    cells
      .map((cell) => cellPoint(grid, cell))
      .map(([x, y]) => cellAt(map, x - box.x, y - box.y))
      .filter((cell) => cell >= 0);
  const { start, goals } = document.query;
  const query = { start: moved(start === null ? [] : [start])[0] ?? null, goals: moved(goals) };
  const { background, frame } = document;
  editor.deselect();
  editor.change([
    {
      type: 'document',
      set: {
        map,
        query,
        frame: frame && croppedFrame(grid, frame, box),
        background: background && { ...background, x: background.x - box.x, y: background.y - box.y },
      },
    },
  ]);
  editor.fit();
  if (query.goals.length < goals.length || (query.start === null && start !== null))
    editor.listener.noted({ key: 'edit.endDropped' });
}
