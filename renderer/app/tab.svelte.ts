import type { OpenedDocument } from '#shared/ipc/contract';
import type { MapDocument } from '#shared/maps/document';
import { changesMap, type Edit } from '#shared/maps/edits';
import { cellAt } from '#shared/maps/grid';
import { placeCount } from '#shared/maps/places';
import type { Colouring } from '#shared/scene/tints';
import { Panes } from '../canvas/panes.svelte';
import { BatchRun } from '../compare/batch.svelte';
import { Comparison } from '../compare/comparison.svelte';
import { Editor, type EditorState } from '../editor/editor';
import type { KeyboardPointer } from '../editor/keyboard-pointer';
import { pickTool } from '../editor/tools/pick';
import { LiveField } from '../field/field.svelte';
import { LiveAudit } from '../inspector/audit.svelte';
import { Trainer } from '../inspector/trainer.svelte';
import { LARGE_MAP, Session } from '../playback/session.svelte';
import { Practice } from '../practice/practice.svelte';
import { Walk } from '../replan/walk.svelte';
import { bridge } from './bridge';
import { JobLine } from './jobs';
import { notices } from './notices.svelte';

/** Each mode, with the inspector's panels in it. */
export const MODES = {
  search: ['step', 'tree', 'heuristic', 'field', 'map'],
  compare: ['results', 'difference', 'batch', 'map'],
  practise: ['practice'],
  replan: ['repair', 'map'],
} as const;
export type Mode = keyof typeof MODES;
export type Panel = (typeof MODES)[Mode][number];
export const MODE_IDS = Object.keys(MODES) as Mode[];

function rulesOf({ search }: MapDocument): string {
  return JSON.stringify([search.preset, search.rules]);
}

/** One open map: its editor as reactive state, the stream of its edits to main, and its searches. */
export class Tab {
  readonly id: string;
  readonly reloadable: boolean;
  readonly editor: Editor;
  readonly jobs: JobLine;
  readonly audit: LiveAudit;
  readonly session = new Session(this);
  readonly comparison = new Comparison(this);
  readonly practice = new Practice(this);
  readonly walk = new Walk(this);
  readonly batch = new BatchRun(this);
  readonly trainer = new Trainer(this);
  readonly field = new LiveField(this);
  readonly panes = new Panes(this, this.session);
  colouring = $state<Colouring>('state');
  /** A fresh shell around the editor's document after each edit. Read it; change it through the editor. */
  document: MapDocument;
  /** The same, but not renewed in mid-gesture: for what is slow to show. */
  settled: MapDocument;
  state: EditorState;
  fileName: string | null;
  unsaved: boolean;
  /** Since it was opened or reloaded. */
  mapEdited = false;
  showsTable = $state(false);
  /** While the keys are working the tools. */
  pointer = $state.raw<KeyboardPointer | null>(null);
  mode = $state<Mode>('search');
  panel = $state<Panel>('step');
  /** Null for a map that exists nowhere else, such as a pasted one. */
  private savedPosition: number | null;
  private outbox: Edit[] = [];
  private sent: Promise<unknown> = Promise.resolve();
  private pending = false;
  private readonly firstRules: string;

  constructor({ id, document, fileName, unsaved, reloadable }: OpenedDocument) {
    this.reloadable = reloadable;
    this.id = id;
    this.firstRules = rulesOf(document);
    this.editor = new Editor(document, {
      edited: (edit) => this.outbox.push(edit),
      changed: () => this.scheduleSync(),
      refused: (problem) => notices.fail('edit.refused', problem),
      noted: (heading) => notices.show({ tone: 'info', heading, details: [], documentId: id }),
    });
    this.document = $state.raw(document);
    this.settled = $state.raw(document);
    this.state = $state.raw(this.editor.state);
    this.fileName = $state(fileName);
    this.unsaved = $state(unsaved);
    this.savedPosition = unsaved ? null : 0;
    this.jobs = new JobLine(id);
    this.audit = new LiveAudit(this.jobs);
  }

  get name(): string {
    return this.fileName?.replace(/\.pathlab$/i, '') ?? this.document.title;
  }

  /** For analyses that follow every edit: on a large map they wait until the gesture has ended. */
  get analysed(): MapDocument {
    return placeCount(this.settled.map) > LARGE_MAP ? this.settled : this.document;
  }

  /** What Run, Clear and the timeline act on. */
  get player(): Session | Walk {
    return this.mode === 'replan' ? this.walk : this.session;
  }

  /** Some panels put the map to another use. */
  get showsSearch(): boolean {
    return this.panel !== 'heuristic' && this.panel !== 'field';
  }

  /** The one node or cell that is selected. */
  get place(): number | null {
    const { nodes, cells } = this.state.selection;
    const { map } = this.document;
    if (map.kind === 'graph') return nodes.size === 1 ? [...nodes][0] : null;
    const cell =
      cells?.box.width === 1 && cells.box.height === 1 ? cellAt(map, cells.box.x, cells.box.y) : -1;
    return cell < 0 ? null : cell;
  }

  /** A comparison or an exercise begins at once, if the map has its ends. */
  enter(mode: Mode): void {
    if (mode === this.mode) return;
    this.session.clear();
    this.walk.detach();
    this.mode = mode;
    this.panel = MODES[mode][0];
    this.editor.onlyTool = mode === 'practise' ? pickTool((place) => this.practice.answer(place)) : null;
    this.editor.deselect();
    const { start, goals } = this.document.query;
    if (mode === 'replan') this.walk.resume();
    else if (mode !== 'search' && start !== null && goals.length > 0) this.session.run();
  }

  /** Null once another map has been saved over its file. */
  saved(fileName: string | null, position: number | null): void {
    this.fileName = fileName;
    this.savedPosition = position;
    this.sync();
  }

  /** Main saves its own copy, so every edit must have reached it. */
  async save(chooseName: boolean): Promise<void> {
    this.sync();
    await this.sent;
    await bridge.save(this.id, chooseName);
  }

  /** Brings the interface, main and the live search up to date with the editor. */
  sync(): void {
    const { editor, outbox: edits } = this;
    const { position, hasWork } = editor.history;
    this.pending = false;
    this.state = editor.state;
    // Trying another algorithm on a map that has no file is not work to be asked about.
    this.unsaved =
      this.savedPosition === null ||
      (position !== this.savedPosition &&
        (hasWork || this.fileName !== null || rulesOf(editor.document) !== this.firstRules));
    if (edits.length > 0) {
      this.outbox = [];
      this.document = { ...editor.document, map: { ...editor.document.map } };
      const send = (some: Edit[]): Promise<void> =>
        bridge.edit(this.id, some, { position: editor.history.position, unsaved: this.unsaved });
      // If main refuses an edit its copy is behind, and that is the copy that Save writes.
      this.sent = Promise.all([
        this.sent,
        send(edits).catch(() => send([{ type: 'document', set: editor.document }])),
      ]).then(() => {});
    }
    if (!editor.gesturing) this.settled = this.document;
    if (edits.some(changesMap)) {
      this.mapEdited = true;
      this.trainer.mapChanged();
      this.batch.outdated = true;
    }
    this.session.follow(edits);
    this.walk.follow(edits);
  }

  private scheduleSync(): void {
    if (!this.pending) queueMicrotask(() => this.pending && this.sync());
    this.pending = true;
  }
}
