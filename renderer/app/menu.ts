import { MOST_RECENT, type MenuEntry } from '#shared/ipc/contract';
import type { MessageKey } from '#shared/locales/translate';
import { t } from './appearance.svelte';
import { isMac } from './bridge';
import { COMMAND_IDS, COMMANDS, isEnabled, labelOf, type CommandId } from './commands';
import { workspace } from './workspace.svelte';

type Item = CommandId | MenuEntry;
const LINE: MenuEntry = {};
const PLACE_ITEMS: CommandId[] = ['makeStart', 'makeGoal', 'addGoal'];

function entry(item: Item): MenuEntry {
  if (typeof item !== 'string') return item;
  const { keys, checked, inText } = COMMANDS[item];
  // macOS acts on every key that a menu shows, even while the user is typing.
  const accelerator = isMac && !keys?.[0].includes('Ctrl+') ? undefined : keys?.[0];
  return {
    command: item,
    label: t(labelOf(item)),
    accelerator,
    enabled: inText !== undefined || isEnabled(item),
    checked: checked?.(workspace.tab),
  };
}

function menu(label: MessageKey, ...items: Item[]): MenuEntry {
  return { label: t(label), submenu: items.map(entry) };
}

function role(name: NonNullable<MenuEntry['role']>): MenuEntry {
  return { role: name, label: t(`role.${name}`) };
}

function membersOf(prefix: string): MenuEntry[] {
  return COMMAND_IDS.filter((id) => id.startsWith(`${prefix}.`)).map((id) => ({
    ...entry(id),
    visible: isEnabled(id),
  }));
}

export function applicationMenu(): MenuEntry[] {
  const appMenu = menu(
    'app.name',
    'about',
    LINE,
    role('services'),
    LINE,
    role('hide'),
    role('hideOthers'),
    role('unhide'),
    LINE,
    role('quit'),
  );
  return [
    ...(isMac ? [appMenu] : []),
    menu(
      'menu.file',
      'newGraph',
      'newGrid',
      'generate',
      menu('menu.examples', 'gallery', LINE, ...membersOf('example')),
      LINE,
      'open',
      {
        ...menu(
          'menu.recent',
          ...Array.from({ length: MOST_RECENT }, (_, i) => ({
            label: workspace.recent[i] ?? '',
            visible: i < workspace.recent.length,
            command: `recent ${i}`,
          })),
        ),
        enabled: workspace.recent.length > 0,
      },
      'openClipboard',
      'reload',
      'importOptions',
      LINE,
      'save',
      'saveAs',
      'export',
      'copyImage',
      LINE,
      'close',
      ...(isMac ? [] : [role('quit')]),
    ),
    menu(
      'menu.edit',
      'undo',
      'redo',
      LINE,
      role('cut'),
      role('copy'),
      role('paste'),
      'duplicate',
      'delete',
      LINE,
      'selectAll',
      'find',
      LINE,
      menu('menu.tools', ...membersOf('tool'), LINE, 'largerBrush', 'smallerBrush'),
      'snap',
      'keyboardPointer',
    ),
    menu(
      'menu.map',
      'table',
      'layout.force',
      'layout.tree',
      'crop',
      LINE,
      ...PLACE_ITEMS,
      LINE,
      'rename',
      'addLoop',
      'oneWay',
      'reverse',
      'closeEdge',
      'addTraffic',
    ),
    menu(
      'menu.search',
      ...membersOf('mode'),
      LINE,
      'run',
      'cancel',
      'clear',
      'options',
      LINE,
      'play',
      'stepForward',
      'stepBack',
      'finerForward',
      'finerBack',
      'toStart',
      'toEnd',
      menu('menu.breakpoints', 'breakAtPlace', 'breakOnReopening', 'breakOnGoal', LINE, 'clearBreakpoints'),
      LINE,
      'compareBasic',
      'firstDifference',
      'newExercise',
      'hint',
    ),
    menu(
      'menu.view',
      'palette',
      LINE,
      'zoomIn',
      'zoomOut',
      'fit',
      LINE,
      'inspector',
      'nextTab',
      'previousTab',
      LINE,
      menu('menu.colouring', ...membersOf('colouring')),
      menu('menu.theme', ...membersOf('theme')),
      menu('menu.language', ...membersOf('language')),
      LINE,
      role('togglefullscreen'),
    ),
    ...(isMac ? [menu('menu.window', role('minimize'), role('zoom'), LINE, role('front'))] : []),
    menu('menu.help', 'shortcuts', 'gallery', LINE, 'openLog', ...(isMac ? [] : (['about'] as const))),
  ];
}

/** What can be done with the selection. */
export function contextMenu(): MenuEntry[] {
  const groups: CommandId[][] = [
    [...PLACE_ITEMS, 'breakAtPlace'],
    ['rename', 'addLoop', 'oneWay', 'reverse', 'closeEdge', 'addTraffic', 'crop'],
    ['cut', 'copy', 'paste', 'duplicate', 'delete'],
    ['selectAll', 'layout.force', 'layout.tree', 'fit'],
  ];
  return groups
    .map((group) => group.filter(isEnabled))
    .flatMap((group) => (group.length > 0 ? [LINE, ...group] : []))
    .slice(1)
    .map(entry);
}
