import type { LayoutId } from '#shared/layout/arrange';
import { Problem } from '#shared/locales/problem';
import { getEdge } from '#shared/maps/graph';
import { checkNotInWall } from '#shared/maps/places';
import type { Query } from '#shared/maps/document';
import { appearance } from '../app/appearance.svelte';
import { bridge } from '../app/bridge';
import { family, type Command } from '../app/command';
import type { Tab } from '../app/tab.svelte';
import { focusMap } from '../canvas/focus';
import { KeyboardPointer } from './keyboard-pointer';
import { pasteClip } from './system-clipboard';
import { isEmpty } from './selection';
import {
  addLoop,
  changeEdges,
  cropToSelection,
  deleteSelection,
  duplicate,
  nudge,
  renameSelection,
  reversed,
  selectAll,
  setTraffic,
} from './selection-actions';
import { BRUSH_SIZES, TOOL_IDS, TOOLS } from './tools/catalogue';

const onGraph = (tab: Tab): boolean => tab.document.map.kind === 'graph';
const hasSelection = (tab: Tab): boolean => !isEmpty(tab.state.selection);
const hasEdges = (tab: Tab): boolean => tab.state.selection.edges.size > 0;
const isOneWay = (tab: Tab): boolean =>
  hasEdges(tab) && [...tab.state.selection.edges].every((id) => !getEdge(tab.editor.graph, id)?.twoWay);
const isClosed = (tab: Tab): boolean =>
  hasEdges(tab) && [...tab.state.selection.edges].every((id) => getEdge(tab.editor.graph, id)?.closed);
const hasPlace = (tab: Tab): boolean => tab.place !== null;

function setEnds({ editor }: Tab, change: Partial<Query>): void {
  checkNotInWall(editor.document.map, { start: null, goals: [], ...change });
  editor.setQuery(change);
}

function resizeBrush(by: number, keys: string[]): Command {
  return {
    keys,
    enabled: (tab) => !onGraph(tab),
    run: ({ editor, state }) =>
      editor.update({ brushSize: BRUSH_SIZES[BRUSH_SIZES.indexOf(state.brushSize) + by] ?? state.brushSize }),
  };
}

async function arrange(tab: Tab, layout: LayoutId): Promise<void> {
  const { editor } = tab;
  const { position } = editor.history;
  const map = await bridge.arrange(tab.id, layout);
  if (!map) return;
  if (editor.history.position !== position || editor.gesturing)
    return editor.refuse(new Problem('arrange.outdated'));
  editor.change([{ type: 'document', set: { map } }]);
  editor.fit();
}

export const WAYS = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};

export const EDITOR_COMMANDS = {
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
  // The system turns these keys into clipboard events, which is the only way to reach its clipboard.
  cut: { keys: ['CmdOrCtrl+X'], native: true, enabled: hasSelection, run: () => document.execCommand('cut') },
  copy: {
    keys: ['CmdOrCtrl+C'],
    native: true,
    enabled: hasSelection,
    run: () => document.execCommand('copy'),
  },
  paste: { keys: ['CmdOrCtrl+V'], native: true, run: (tab) => pasteClip(tab) },
  duplicate: { keys: ['CmdOrCtrl+D'], enabled: hasSelection, run: (tab) => duplicate(tab.editor) },
  selectAll: { keys: ['CmdOrCtrl+A'], inText: 'selectAll', run: (tab) => selectAll(tab.editor) },
  rename: {
    keys: ['F2', 'Enter'],
    onMap: true,
    enabled: (tab) => onGraph(tab) && hasSelection(tab),
    run: (tab) => renameSelection(tab.editor),
  },
  delete: {
    keys: ['Delete', 'Backspace'],
    onMap: true,
    enabled: hasSelection,
    run: (tab) => deleteSelection(tab.editor),
  },
  ...family('nudge', ['Left', 'Right', 'Up', 'Down'], (way) => ({
    keys: [`Shift+${way}`, way],
    onMap: true,
    enabled: hasSelection,
    run: (tab) => nudge(tab.editor, WAYS[way]),
  })),

  makeStart: { enabled: hasPlace, run: (tab) => setEnds(tab, { start: tab.place }) },
  makeGoal: { enabled: hasPlace, run: (tab) => setEnds(tab, { goals: [tab.place!] }) },
  addGoal: {
    enabled: hasPlace,
    run: (tab) => setEnds(tab, { goals: [...new Set([...tab.document.query.goals, tab.place!])] }),
  },
  addLoop: { enabled: (tab) => onGraph(tab) && hasPlace(tab), run: (tab) => addLoop(tab.editor) },
  oneWay: {
    keys: ['O'],
    enabled: hasEdges,
    checked: isOneWay,
    run: (tab) => changeEdges(tab.editor, () => ({ twoWay: isOneWay(tab) })),
  },
  closeEdge: {
    keys: ['C'],
    enabled: hasEdges,
    checked: isClosed,
    run: (tab) => changeEdges(tab.editor, () => ({ closed: !isClosed(tab) })),
  },
  addTraffic: {
    keys: ['T'],
    enabled: hasEdges,
    run: ({
      editor,
      state: {
        selection: {
          edges: [first],
        },
      },
    }) => setTraffic(editor, { congestion: 2 * editor.graph.edges.congestion[first] }),
  },
  reverse: { keys: ['Shift+O'], enabled: isOneWay, run: (tab) => changeEdges(tab.editor, reversed) },
  crop: { enabled: (tab) => tab.state.selection.cells !== null, run: (tab) => cropToSelection(tab.editor) },
  ...family('layout', ['force', 'tree'], (layout) => ({
    enabled: onGraph,
    run: (tab) => arrange(tab, layout),
  })),
  table: {
    keys: ['CmdOrCtrl+T'],
    enabled: onGraph,
    checked: (tab) => tab.showsTable,
    run: (tab) => (tab.showsTable = !tab.showsTable),
  },
  snap: {
    checked: () => appearance.preferences.snap,
    run: () => appearance.prefer({ snap: !appearance.preferences.snap }),
  },
  keyboardPointer: {
    keys: ['K'],
    checked: (tab) => tab.pointer !== null,
    run(tab) {
      tab.pointer = tab.pointer ? null : new KeyboardPointer(tab.editor);
      focusMap();
    },
  },
  largerBrush: resizeBrush(1, [']']),
  smallerBrush: resizeBrush(-1, ['[']),

  ...family('tool', TOOL_IDS, (id) => ({
    keys: [TOOLS[id].key],
    enabled: (tab) => tab.mode !== 'practise' && TOOLS[id][tab.document.map.kind] !== undefined,
    checked: (tab) => tab.state.tool === id,
    run: (tab) => tab.editor.useTool(id),
  })),
} satisfies Record<string, Command>;
