import type { Editor } from '../editor';
import type { Gesture, Pointer, Tool } from './tool';

export function pan(editor: Editor, from: Pointer): Gesture {
  return {
    move({ world }) {
      const { x, y } = editor.state.view;
      editor.look({ x: x + from.world.x - world.x, y: y + from.world.y - world.y });
    },
  };
}

export const hand: Tool = { cursor: (editor) => (editor.gesturing ? 'grabbing' : 'grab'), down: pan };
