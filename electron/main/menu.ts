import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuEntry } from '#shared/ipc/contract';
import { tell } from './window';

function template({
  label,
  command,
  role,
  accelerator,
  enabled,
  checked,
  submenu,
}: MenuEntry): MenuItemConstructorOptions {
  if (label === undefined) return { type: 'separator' };
  // An ampersand would mark a mnemonic.
  const text = label.replaceAll('&', '&&');
  if (!command) return { label: text, role, enabled, submenu: submenu?.map(template) };
  return {
    id: command,
    label: text,
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    // The window handles keys itself, because it knows when the user is typing; the menu only shows them.
    accelerator,
    registerAccelerator: false,
    click: () => tell('command', command),
  };
}

export function setMenu(menu: MenuEntry[]): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu.map(template)));
}

export function showMenu(menu: MenuEntry[]): void {
  Menu.buildFromTemplate(menu.map(template)).popup();
}
