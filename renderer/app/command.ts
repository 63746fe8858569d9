import type { Tab } from './tab.svelte';

/**
 * One thing that the user can ask for. Menus, buttons, tooltips, keys, the palette and the shortcut sheet
 * are all made from these. Its label is the message `command.ID` or, in a family, the id itself.
 */
export interface Command {
  /** Electron accelerators; the first is the one shown. Of commands that share one, the first that is enabled gets it. */
  keys?: string[];
  /** Its keys mean something else to a text field, which then gets them; so does the menu item. */
  inText?: 'undo' | 'redo' | 'selectAll';
  /** Its keys do nothing while the focus is in a panel, where they would change the map by surprise. */
  onMap?: true;
  /** Its keys are left to the system. */
  native?: true;
  enabled?(tab: Tab): boolean;
  checked?(tab: Tab): boolean;
  /** May throw a Problem, which is shown. */
  run(tab: Tab): unknown;
}

export function family<Prefix extends string, Id extends string>(
  prefix: Prefix,
  ids: readonly Id[],
  make: (id: Id) => Command,
): Record<`${Prefix}.${Id}`, Command> {
  return Object.fromEntries(ids.map((id) => [`${prefix}.${id}`, make(id)])) as Record<
    `${Prefix}.${Id}`,
    Command
  >;
}
