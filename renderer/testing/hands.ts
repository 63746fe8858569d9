import { getEdge, edgeIds } from '#shared/maps/graph';
import { findPlace } from '#shared/maps/places';
import { toScreen } from '#shared/scene/view';
import { Editor } from '../editor/editor';

/** An editor with no window, and gestures on it. A point is a place's name or `[x, y]` on the screen. */
export function hands(document) {
  const edits = [];
  const refusals = [];
  const editor = new Editor(document, {
    edited: (edit) => edits.push(edit),
    changed() {},
    refused: ({ key }) => refusals.push(key),
    noted() {},
  });
  editor.resize({ width: 1000, height: 800, pixelRatio: 1 });
  const screen = (point) =>
    Array.isArray(point)
      ? { x: point[0], y: point[1] }
      : toScreen(editor.state.view, editor.scene.at(findPlace(document.map, point)));
  const press = (point, keys) => ({ ...screen(point), shift: false, alt: false, ...keys });
  return {
    editor,
    edits,
    refusals,
    screen,
    /** Presses and moves, and does not let go. */
    hold(tool, points, keys = {}) {
      const presses = points.map((point) => press(point, keys));
      editor.useTool(tool);
      editor.pointerDown(presses[0]);
      for (const next of presses.slice(1)) editor.pointerMove(next);
      return () => editor.pointerUp(presses.at(-1));
    },
    drag(tool, points, keys = {}) {
      this.hold(tool, points, keys)();
    },
    doubleClick(point) {
      editor.useTool('select');
      editor.doubleClick(press(point, {}));
    },
    edges: () =>
      edgeIds(document.map).map((id) => {
        const { from, to, twoWay } = getEdge(document.map, id);
        return `${document.map.nodes.name[from]}${twoWay ? '-' : '>'}${document.map.nodes.name[to]}`;
      }),
    rows: () => [...document.map.cells].join('').match(new RegExp(`.{${document.map.width}}`, 'g')),
  };
}
