import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuEntry } from '#shared/ipc/contract';
import { tell } from './window';

/** An ampersand would mark a mnemonic. */
function literal(label: string): string {
  return label.replaceAll('&', '&&');
}

function template({
  label,
  command,
  role,
  accelerator,
  enabled,
  visible,
  checked,
  submenu,
}: MenuEntry): MenuItemConstructorOptions {
  if (label === undefined) return { type: 'separator' };
  const text = literal(label);
  if (!command) return { label: text, role, enabled, submenu: submenu?.map(template) };
  return {
    id: command,
    label: text,
    enabled,
    visible,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    // The window handles keys itself, because it knows when the user is typing; the menu only shows them.
    accelerator,
    registerAccelerator: false,
    click: () => tell('command', command),
  };
}

function update({ items }: Menu, entries: MenuEntry[]): void {
  entries.forEach(({ label, enabled = true, visible = true, checked = false, submenu }, i) => {
    if (label !== undefined) Object.assign(items[i], { label: literal(label), enabled, visible, checked });
    if (submenu) update(items[i].submenu!, submenu);
  });
}

function shapeOf(entries: MenuEntry[]): unknown[] {
  return entries.map(({ command, submenu }) => command ?? (submenu && shapeOf(submenu)));
}

let builtFor = '';

/** Electron never frees a menu that has been the application's, so the one that is there is changed where it can be. */
export function setMenu(menu: MenuEntry[]): void {
  const shape = JSON.stringify([menu.map(({ label }) => label), shapeOf(menu)]);
  if (shape === builtFor) return update(Menu.getApplicationMenu()!, menu);
  builtFor = shape;
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu.map(template)));
}

export function showMenu(menu: MenuEntry[]): void {
  Menu.buildFromTemplate(menu.map(template)).popup();
}
