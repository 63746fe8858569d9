import { bridge } from '../app/bridge';
import type { Tab } from '../app/tab.svelte';
import { copy, paste, type Clip } from './clipboard';
import { isEmpty } from './selection';
import { deleteSelection } from './selection-actions';

/** A clip stays in the window. The system's clipboard holds only its token, which shows that it is still the latest copy. */
const TOKEN_TYPE = 'application/x-pathlab';
let held: { clip: Clip; token: string } | null = null;

export function copyEvent(event: ClipboardEvent, { editor }: Tab): void {
  if (isEmpty(editor.state.selection) || editor.gesturing || !getSelection()?.isCollapsed) return;
  held = { clip: copy(editor), token: crypto.randomUUID() };
  event.clipboardData!.setData(TOKEN_TYPE, held.token);
  event.preventDefault();
  if (event.type === 'cut') deleteSelection(editor);
}

export function pasteEvent(event: ClipboardEvent, tab: Tab): void {
  if (event.clipboardData!.getData(TOKEN_TYPE) !== held?.token) held = null;
  if (!tab.editor.gesturing) pasteClip(tab);
}

/** Under the pointer, or in the middle of the view. Text from elsewhere opens as a map of its own. */
export function pasteClip({ editor }: Tab): void {
  if (held) paste(editor, held.clip, editor.state.hover ?? editor.state.view);
  else void bridge.openClipboard();
}
