import { WAYS } from '../editor/commands';
import type { KeyboardPointer } from '../editor/keyboard-pointer';
import { isEmpty } from '../editor/selection';
import { isMac } from './bridge';
import { COMMAND_IDS, COMMANDS, isEnabled, perform, type CommandId } from './commands';
import type { Tab } from './tab.svelte';
import { workspace } from './workspace.svelte';

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  '+': '=',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
};
const SYMBOLS: Record<string, string> = {
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓',
  '=': '+',
  ...(isMac ? { CmdOrCtrl: '⌘', Ctrl: '⌃', Shift: '⇧', Alt: '⌥', Enter: '↩' } : { CmdOrCtrl: 'Ctrl' }),
};
/** A control that the user has reached with Tab keeps the keys that work it. */
const CONTROL_KEYS: [controls: string, keys: string[]][] = [
  ['button, input', ['Space', 'Enter']],
  ['[aria-haspopup]', ['Up', 'Down']],
  ['[data-points]', ['Left', 'Right', 'Up', 'Down', 'Home', 'End', 'Enter']],
  ['[role=separator]', ['Left', 'Right', 'Home', 'End', 'Enter']],
];

let reachedByTab = false;

/** A command's key as this platform prints it. */
export function keyLabel(id: CommandId): string {
  const parts = COMMANDS[id].keys?.[0].split('+') ?? [];
  return parts.map((part) => SYMBOLS[part] ?? part).join(isMac ? '' : '+');
}

export function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      'textarea, select, input:not([type=range], [type=checkbox], [type=color])',
    ) ?? false
  );
}

/** Once a field's text has been committed, Undo is the map's again. */
function belongsToText(id: CommandId): boolean {
  const { inText } = COMMANDS[id];
  const field = document.activeElement;
  if (!inText || !(field instanceof HTMLInputElement) || !isTyping()) return false;
  return inText === 'selectAll' || field.value !== (field.dataset.committed ?? '');
}

function isOnMap(): boolean {
  return !document.activeElement?.closest('aside, header, section');
}

function acceleratorOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a layout with no Latin letters, the key's place stands in for its letter.
  const letter = key.length === 1 && key > '~' && code.startsWith('Key') ? code.slice(3) : key;
  const name = KEY_NAMES[key] ?? (letter.length === 1 ? letter.toUpperCase() : letter);
  return [metaKey && 'Cmd', ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** Gives up one thing at a time, the latest first. */
function escape(tab: Tab): void {
  if (tab.editor.cancel() || tab.session.cancel()) return;
  if (isEmpty(tab.state.selection)) tab.pointer = null;
  tab.editor.deselect();
}

/** False for a key that is not the pointer's. */
function workPointer(pointer: KeyboardPointer, { key, shiftKey }: KeyboardEvent): boolean {
  const way = WAYS[KEY_NAMES[key] as keyof typeof WAYS];
  if (way) pointer.move(way, shiftKey);
  else if (key === 'Enter') pointer.click(shiftKey);
  else if (key === ' ') pointer.toggleHold(shiftKey);
  return Boolean(way) || key === 'Enter' || key === ' ';
}

/** Runs before any control sees the key, so that Space still plays after a click on a button. */
export function handleKey(event: KeyboardEvent): void {
  const pressed = acceleratorOf(event);
  if (event.key === 'Tab' && !event.ctrlKey) reachedByTab = true;
  if (event.isComposing || document.querySelector('[data-modal]')) return;
  const plain = !event.ctrlKey && !event.metaKey;
  if (plain && (isTyping() || document.querySelector('[data-popup]'))) return;
  if (
    reachedByTab &&
    CONTROL_KEYS.some(
      ([controls, keys]) => keys.includes(pressed) && document.activeElement?.matches(controls),
    )
  )
    return;

  const { tab } = workspace;
  if (pressed === 'Escape') return escape(tab);
  if (
    plain &&
    tab.pointer &&
    document.activeElement?.matches('[role=application]') &&
    workPointer(tab.pointer, event)
  )
    return event.preventDefault();
  const matches = (keys: string): boolean => keys.replace('CmdOrCtrl', isMac ? 'Cmd' : 'Ctrl') === pressed;
  const id = COMMAND_IDS.find((candidate) => COMMANDS[candidate].keys?.some(matches) && isEnabled(candidate));
  if (!id || COMMANDS[id].native || belongsToText(id) || (COMMANDS[id].onMap && !isOnMap())) return;
  event.preventDefault();
  event.stopPropagation();
  performFromAnywhere(id);
}

/** For menu items and keys, which can arrive while the user is typing or dragging. */
export function performFromAnywhere(id: CommandId): void {
  const { inText } = COMMANDS[id];
  if (belongsToText(id)) return void document.execCommand(inText!);
  // What has been typed so far counts: leaving the field commits it.
  if (isTyping()) (document.activeElement as HTMLElement).blur();
  // The field's edit must be seen by the command.
  workspace.tab.sync();
  if (!workspace.tab.editor.gesturing) perform(id);
}

export function handlePointerDown(): void {
  reachedByTab = false;
}
