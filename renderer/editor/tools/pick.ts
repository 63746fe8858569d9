import { pan } from './hand';
import { placeAt } from './picking';
import { dragOrClick, type Tool } from './tool';

/** Edits nothing: a click names a place, and a drag pans. */
export function pickTool(picked: (place: number) => void): Tool {
  return {
    cursor: (editor, at) => (placeAt(editor, at) === null ? 'grab' : 'pointer'),
    down: (editor, pointer) =>
      dragOrClick(pointer, pan(editor, pointer), ({ world }) => {
        const place = placeAt(editor, world);
        if (place !== null) picked(place);
      }),
  };
}
