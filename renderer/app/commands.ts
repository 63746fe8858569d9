import { Problem } from '#shared/locales/problem';
import type { MessageKey } from '#shared/locales/translate';
import { EXAMPLE_IDS } from '#shared/maps/examples/catalogue';
import { EDITOR_COMMANDS } from '../editor/commands';
import { SEARCH_COMMANDS } from '../playback/commands';
import { appearance } from './appearance.svelte';
import { bridge } from './bridge';
import { family, type Command } from './command';
import { reload } from './reload';
import { workspace } from './workspace.svelte';

const FILE_COMMANDS = {
  newGraph: { keys: ['CmdOrCtrl+N'], run: () => workspace.newGraph() },
  newGrid: { keys: ['CmdOrCtrl+Shift+N'], run: () => workspace.newGrid() },
  generate: { keys: ['CmdOrCtrl+G'], run: () => (workspace.dialog = 'generate') },
  gallery: { keys: ['CmdOrCtrl+Shift+O'], run: () => (workspace.dialog = 'gallery') },
  open: { keys: ['CmdOrCtrl+O'], run: () => bridge.open() },
  openClipboard: { run: () => bridge.openClipboard() },
  save: { keys: ['CmdOrCtrl+S'], run: (tab) => tab.save(false) },
  saveAs: { keys: ['CmdOrCtrl+Shift+S'], run: (tab) => tab.save(true) },
  reload: { keys: ['CmdOrCtrl+R', 'F5'], enabled: (tab) => tab.reloadable, run: (tab) => reload(tab, false) },
  importOptions: { enabled: (tab) => tab.reloadable, run: (tab) => reload(tab, true) },
  export: { keys: ['CmdOrCtrl+E'], run: () => (workspace.dialog = 'export') },
  copyImage: {
    keys: ['CmdOrCtrl+Shift+C'],
    run: async (tab) => (await import('../export/exporter.svelte')).copyImage(tab),
  },
  close: { keys: ['CmdOrCtrl+W'], run: (tab) => workspace.close(tab) },
  ...family('example', EXAMPLE_IDS, (id) => ({ run: () => workspace.openExample(id) })),
} satisfies Record<string, Command>;

const VIEW_COMMANDS = {
  palette: { keys: ['CmdOrCtrl+K', 'CmdOrCtrl+Shift+P'], run: () => (workspace.dialog = 'palette') },
  find: {
    keys: ['CmdOrCtrl+F'],
    enabled: (tab) => tab.document.map.kind === 'graph',
    run: () => (workspace.dialog = 'find'),
  },
  shortcuts: { keys: ['CmdOrCtrl+/', 'Shift+?', 'F1'], run: () => (workspace.dialog = 'shortcuts') },
  about: { run: () => (workspace.dialog = 'about') },
  openLog: { run: () => bridge.openLog() },
  zoomIn: { keys: ['CmdOrCtrl+=', 'CmdOrCtrl+Shift+=', '='], run: (tab) => tab.editor.zoom(1.25) },
  zoomOut: { keys: ['CmdOrCtrl+-', '-'], run: (tab) => tab.editor.zoom(0.8) },
  fit: { keys: ['CmdOrCtrl+0'], run: (tab) => tab.editor.fit() },
  inspector: {
    keys: ['CmdOrCtrl+I'],
    checked: () => appearance.preferences.inspector,
    run: () => appearance.prefer({ inspector: !appearance.preferences.inspector }),
  },
  nextTab: { keys: ['Ctrl+Tab'], run: () => workspace.showNext(1) },
  previousTab: { keys: ['Ctrl+Shift+Tab'], run: () => workspace.showNext(-1) },
  ...family('theme', ['system', 'light', 'dark'], (theme) => ({
    checked: () => appearance.preferences.theme === theme,
    run: () => appearance.prefer({ theme }),
  })),
  ...family('language', ['system', 'en', 'zh'], (language) => ({
    checked: () => appearance.preferences.language === language,
    run: () => appearance.prefer({ language }),
  })),
} satisfies Record<string, Command>;

/** By the menu that they belong under. */
export const COMMAND_GROUPS = {
  'menu.file': FILE_COMMANDS,
  'menu.search': SEARCH_COMMANDS,
  'menu.edit': EDITOR_COMMANDS,
  'menu.view': VIEW_COMMANDS,
};

const TABLE = { ...FILE_COMMANDS, ...SEARCH_COMMANDS, ...EDITOR_COMMANDS, ...VIEW_COMMANDS };
export type CommandId = keyof typeof TABLE;
export const COMMANDS: Record<CommandId, Command> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

type Dotted = Extract<CommandId, `${string}.${string}`>;

export function labelOf(id: CommandId): MessageKey {
  return id.includes('.') ? (id as Dotted) : `command.${id as Exclude<CommandId, Dotted>}`;
}

export function isEnabled(id: CommandId): boolean {
  return COMMANDS[id].enabled?.(workspace.tab) ?? true;
}

export function perform(id: CommandId): void {
  const { tab } = workspace;
  try {
    if (isEnabled(id)) void COMMANDS[id].run(tab);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    tab.editor.refuse(error);
  }
}
