import type { MessageKey } from '#shared/locales/translate';
import { EXAMPLE_IDS } from '#shared/maps/examples/catalogue';
import { focusMap } from '../canvas/focus';
import { deleteSelection, renameSelection, selectAll } from '../editor/selection-actions';
import { TOOL_IDS, TOOLS, type ToolId } from '../editor/tools/catalogue';
import { exportPicture } from '../export/export-picture';
import { appearance } from './appearance.svelte';
import { bridge } from './bridge';
import type { Tab } from './tab.svelte';
import { workspace } from './workspace.svelte';

/** One thing that the user can ask for. Menus, buttons, tooltips and keys are all made from these. */
export interface Command {
  /** By default, `command.ID`. */
  label?: MessageKey;
  /** Electron accelerators; the first is the one shown. */
  keys?: string[];
  /** Its keys mean something else to a text field, which then gets them; so does the menu item. */
  inText?: 'undo' | 'redo' | 'selectAll';
  enabled?(tab: Tab): boolean;
  checked?(tab: Tab): boolean;
  run(tab: Tab): unknown;
}

const hasSteps = (tab: Tab): boolean => tab.session.timeline.last > 0;
const hasSelection = ({ state: { selection } }: Tab): boolean =>
  selection.nodes.size + selection.edges.size > 0;

const FIXED = {
  newGraph: { keys: ['CmdOrCtrl+N'], run: () => workspace.newGraph() },
  newGrid: { keys: ['CmdOrCtrl+Shift+N'], run: () => workspace.newGrid() },
  open: { keys: ['CmdOrCtrl+O'], run: () => bridge.open() },
  openClipboard: { run: () => bridge.openClipboard() },
  save: { keys: ['CmdOrCtrl+S'], run: (tab) => tab.save(false) },
  saveAs: { keys: ['CmdOrCtrl+Shift+S'], run: (tab) => tab.save(true) },
  export: { keys: ['CmdOrCtrl+E'], run: exportPicture },
  close: { keys: ['CmdOrCtrl+W'], run: (tab) => workspace.close(tab) },

  undo: {
    keys: ['CmdOrCtrl+Z'],
    inText: 'undo',
    enabled: (tab) => tab.state.canUndo,
    run: (tab) => tab.editor.undo(),
  },
  redo: {
    keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
    inText: 'redo',
    enabled: (tab) => tab.state.canRedo,
    run: (tab) => tab.editor.redo(),
  },
  selectAll: { keys: ['CmdOrCtrl+A'], inText: 'selectAll', run: (tab) => selectAll(tab.editor) },
  rename: { keys: ['F2', 'Enter'], enabled: hasSelection, run: (tab) => renameSelection(tab.editor) },
  delete: { keys: ['Delete', 'Backspace'], enabled: hasSelection, run: (tab) => deleteSelection(tab.editor) },

  zoomIn: { keys: ['CmdOrCtrl+=', 'CmdOrCtrl+Shift+=', '='], run: (tab) => tab.editor.zoom(1.25) },
  zoomOut: { keys: ['CmdOrCtrl+-', '-'], run: (tab) => tab.editor.zoom(0.8) },
  fit: { keys: ['CmdOrCtrl+0'], run: (tab) => tab.editor.fit() },
  inspector: {
    keys: ['CmdOrCtrl+I'],
    checked: () => workspace.showsInspector,
    run: () => (workspace.showsInspector = !workspace.showsInspector),
  },
  nextTab: { keys: ['Ctrl+Tab'], run: () => workspace.showNext(1) },
  previousTab: { keys: ['Ctrl+Shift+Tab'], run: () => workspace.showNext(-1) },

  run: {
    keys: ['CmdOrCtrl+Enter', 'R'],
    run(tab) {
      tab.session.run();
      focusMap();
    },
  },
  options: { keys: ['CmdOrCtrl+,'], run: () => (workspace.showsOptions = true) },
  cancel: {
    keys: ['CmdOrCtrl+.'],
    enabled: (tab) => tab.session.searching,
    run: (tab) => tab.session.cancel(),
  },
  clear: { keys: ['CmdOrCtrl+L'], enabled: (tab) => tab.session.live, run: (tab) => tab.session.clear() },
  play: {
    keys: ['Space'],
    run: (tab) => (hasSteps(tab) ? tab.session.timeline.toggle() : tab.session.run()),
  },
  stepForward: { keys: ['Right'], enabled: hasSteps, run: (tab) => tab.session.timeline.move(1) },
  stepBack: { keys: ['Left'], enabled: hasSteps, run: (tab) => tab.session.timeline.move(-1) },
  toStart: { keys: ['Home'], enabled: hasSteps, run: (tab) => tab.session.timeline.seek(0) },
  toEnd: { keys: ['End'], enabled: hasSteps, run: (tab) => tab.session.timeline.seek(Infinity) },
} satisfies Record<string, Command>;

function family<Prefix extends string, Id extends string>(
  prefix: Prefix,
  ids: readonly Id[],
  make: (id: Id) => Command,
): Record<`${Prefix}.${Id}`, Command> {
  return Object.fromEntries(ids.map((id) => [`${prefix}.${id}`, make(id)])) as Record<
    `${Prefix}.${Id}`,
    Command
  >;
}

const TABLE = {
  ...FIXED,
  ...family('example', EXAMPLE_IDS, (id) => ({
    label: `example.${id}`,
    run: () => workspace.openExample(id),
  })),
  ...family('tool', TOOL_IDS, (id: ToolId) => ({
    label: `tool.${id}`,
    keys: [TOOLS[id].key],
    enabled: (tab) => TOOLS[id][tab.document.map.kind] !== undefined,
    checked: (tab) => tab.state.tool === id,
    run: (tab) => tab.editor.useTool(id),
  })),
  ...family('theme', ['system', 'light', 'dark'], (theme) => ({
    label: `theme.${theme}`,
    checked: () => appearance.preferences.theme === theme,
    run: () => appearance.prefer({ theme }),
  })),
  ...family('language', ['system', 'en', 'zh'], (language) => ({
    label: `language.${language}`,
    checked: () => appearance.preferences.language === language,
    run: () => appearance.prefer({ language }),
  })),
};

export type CommandId = keyof typeof TABLE;
export const COMMANDS: Record<CommandId, Command> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export function labelOf(id: CommandId): MessageKey {
  return COMMANDS[id].label ?? `command.${id as keyof typeof FIXED}`;
}

export function isEnabled(id: CommandId): boolean {
  return COMMANDS[id].enabled?.(workspace.tab) ?? true;
}

export function perform(id: CommandId): void {
  if (isEnabled(id)) void COMMANDS[id].run(workspace.tab);
}
