import { Problem } from '#shared/locales/problem';
import { isPassable } from '#shared/maps/grid';
import { placeName } from '#shared/maps/places';
import type { Editor } from '../editor';
import { endAt, placeAt, type End } from './picking';
import type { Gesture, Pointer, Tool } from './tool';

/** The end follows the pointer from place to place, and waits outside walls. */
function dragEnd(editor: Editor, end: End): Gesture {
  const { map, query: before } = editor.document;
  let moved = false;
  return {
    move({ world }) {
      const place = placeAt(editor, world);
      if (map.kind === 'graph') {
        const from = end === 'start' ? editor.document.query.start : editor.document.query.goals[end];
        if (typeof from === 'number')
          editor.update({
            preview: place === null ? { kind: 'link', from: editor.scene.at(from), to: world } : null,
          });
      }
      if (place === null || (map.kind === 'grid' && !isPassable(map, place))) return;
      moved = true;
      if (end === 'start') return editor.setQuery({ start: place });
      const goals = [...before.goals];
      goals[end] = place;
      editor.setQuery({ goals: [...new Set(goals)] });
    },
    up({ world }) {
      const place = placeAt(editor, world);
      if (moved || place === null || map.kind === 'graph' || isPassable(map, place)) return;
      editor.history.rollBack();
      editor.refuse(
        new Problem(end === 'start' ? 'place.startInWall' : 'place.goalInWall', {
          name: placeName(map, place),
        }),
      );
    },
  };
}

function putEnd(editor: Editor, end: End, pointer: Pointer): Gesture {
  const gesture = dragEnd(editor, end);
  gesture.move!(pointer);
  return gesture;
}

export const startTool: Tool = {
  cursor: () => 'crosshair',
  down: (editor, pointer) => putEnd(editor, 'start', pointer),
};

/** A click sets the one goal; with Shift it adds a goal or takes one away. */
export const goalTool: Tool = {
  cursor: () => 'crosshair',
  down(editor, pointer) {
    const { goals } = editor.document.query;
    const place = placeAt(editor, pointer.world);
    if (place === null) return {};
    if (pointer.shift && goals.includes(place)) {
      editor.setQuery({ goals: goals.filter((goal) => goal !== place) });
      return {};
    }
    if (goals.includes(place)) return dragEnd(editor, goals.indexOf(place));
    if (!pointer.shift && goals.length > 1) editor.setQuery({ goals: goals.slice(0, 1) });
    return putEnd(editor, pointer.shift ? goals.length : 0, pointer);
  },
};

/** The same tool, except that a press on the start or a goal drags it. */
export function draggingEnds(tool: Tool): Tool {
  return {
    ...tool,
    cursor: (editor, at) => (endAt(editor, at) === null ? tool.cursor(editor, at) : 'grab'),
    down(editor, pointer) {
      const end = endAt(editor, pointer.world);
      return end === null ? tool.down(editor, pointer) : dragEnd(editor, end);
    },
  };
}
