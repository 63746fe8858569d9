import type { BatchResults } from '../batch/batch';
import type { Choice } from '../formats/choices';
import type { LayoutId } from '../layout/arrange';
import type { Language, Message } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import type { Edit } from '../maps/edits';
import type { Recipe } from '../maps/generators/catalogue';
import type { Graph } from '../maps/graph';
import type { Size } from '../scene/view';
import type { SearchSettings } from '../search/settings';
import type { JobEvent, JobKind, JobRequest } from './jobs';

export interface Preferences {
  language: Language | 'system';
  theme: 'light' | 'dark' | 'system';
  /** Whether a dragged node lines up with others. */
  snap: boolean;
  inspector: boolean;
}

export const FIRST_PREFERENCES: Preferences = {
  language: 'system',
  theme: 'system',
  snap: true,
  inspector: true,
};

/** A document that main has opened. The window never sees or names a path. */
export interface OpenedDocument {
  id: string;
  document: MapDocument;
  /** The name of the `.pathlab` file that Save writes, if there is one. */
  fileName: string | null;
  unsaved: boolean;
  /** Whether it was imported from a file that can be read again. */
  reloadable: boolean;
}

/** Where a document stands in its history. Equal positions mean equal contents. */
export interface Standing {
  position: number;
  unsaved: boolean;
}

/** A file as it reads with the choices made so far. Main waits for an `ImportAnswer`. */
export interface ImportPreview {
  name: string;
  /** Null if it cannot be read this way, which the notes then explain. */
  document: MapDocument | null;
  notes: Message[];
  choices: Choice[];
  /** The name of the file that goes with it: empty if there is none yet, and null if there can be none. */
  second: string | null;
}

export type ImportAnswer = { choose: string; value: string } | 'second' | 'accept' | 'cancel';

/** What to write to the file that the user has chosen: these bytes, the window's printable pages, or a map. */
export type Exported = { bytes: Uint8Array } | { page: Size } | { documentId: string };

export interface Notice {
  tone: 'info' | 'warning' | 'error';
  heading: Message;
  details: Message[];
  /** It is about this document, and shows only with its tab. */
  documentId?: string;
  /** It offers to change how that document was imported. */
  hasChoices?: boolean;
}

export const MENU_ROLES = [
  'cut',
  'copy',
  'paste',
  'quit',
  'togglefullscreen',
  'minimize',
  'zoom',
  'front',
  'services',
  'hide',
  'hideOthers',
  'unhide',
] as const;

/** With no label it is a separator. */
export interface MenuEntry {
  label?: string;
  command?: string;
  role?: (typeof MENU_ROLES)[number];
  accelerator?: string;
  enabled?: boolean;
  visible?: boolean;
  checked?: boolean;
  submenu?: MenuEntry[];
}

/** What the window may ask of main. */
export interface Calls {
  start(): {
    preferences: Preferences;
    systemLanguage: Language;
    documents: OpenedDocument[];
    shown: string | null;
  };
  setPreferences(preferences: Preferences): void;
  setMenu(menu: MenuEntry[]): void;
  about(): { version: string; electron: string; licences: string };
  openLog(): void;
  /** Hands main a document made in the window. From then on only its edits are sent. */
  add(id: string, document: MapDocument): void;
  edit(id: string, edits: Edit[], standing: Standing): void;
  open(): void;
  openClipboard(): void;
  /** By its place in the list that the `recent` event gave. */
  openRecent(index: number): void;
  /** The window hands the preload files that were dropped on it; only the preload learns their paths. */
  openDropped(paths: string[]): void;
  generate(recipe: Recipe): void;
  /** The document's graph, laid out afresh. Null if that was cancelled. */
  arrange(id: string, layout: LayoutId): Graph | null;
  /** Gives up whatever `busy` has announced. */
  cancelBusy(): void;
  /** Says which tab is in front. */
  show(id: string): void;
  showMenu(menu: MenuEntry[]): void;
  save(id: string, chooseName: boolean): void;
  /** Asks first if there is unsaved work. False if the user keeps the document open. */
  close(id: string): boolean;
  startJob(request: JobRequest): void;
  cancelJob(documentId: string, kind: JobKind): void;
  /** On random queries, or else on a scenario that the user chooses. Null if it fails or is given up before it begins. */
  runBatch(
    id: string,
    searches: SearchSettings[],
    random: { count: number; seed: number } | null,
  ): BatchResults | null;
  answerImport(answer: ImportAnswer): void;
  /** Reads a document's source file again. Null if that fails or is given up. */
  reload(id: string, showChoices: boolean): MapDocument | null;
  /** Asks where to export to. Nothing is written until `finishExport`. False if the user gives up. */
  chooseExport(name: string, extension: string): boolean;
  finishExport(exported: Exported): void;
  /** How a map's file would begin in a format, and what it would lose; or why there can be none. */
  previewMap(id: string, extension: string): { text: string; notes: Message[] } | { problem: Message };
}

/** What main tells the window. */
export interface Events {
  command: string;
  opened: OpenedDocument;
  /** Bring this document's tab to the front. */
  shown: string;
  /** With nulls, another map has been saved over its file. */
  saved: { id: string; fileName: string | null; position: number | null };
  /** What main is working on, or null once it has finished. */
  busy: { message: Message; share: number | null } | null;
  preview: ImportPreview | null;
  /** The names of the files opened lately, newest first. */
  recent: string[];
  notice: Notice;
  job: JobEvent;
}

/** The preload exposes these names and no others. */
export const CALL_NAMES = Object.keys({
  start: 0,
  setPreferences: 0,
  setMenu: 0,
  about: 0,
  openLog: 0,
  add: 0,
  edit: 0,
  open: 0,
  openClipboard: 0,
  openRecent: 0,
  openDropped: 0,
  generate: 0,
  arrange: 0,
  cancelBusy: 0,
  show: 0,
  showMenu: 0,
  save: 0,
  close: 0,
  startJob: 0,
  cancelJob: 0,
  runBatch: 0,
  answerImport: 0,
  reload: 0,
  chooseExport: 0,
  finishExport: 0,
  previewMap: 0,
} satisfies Record<keyof Calls, 0>) as (keyof Calls)[];

export const MOST_RECENT = 10;

export const EVENT_CHANNEL = 'event';

export type Bridge = {
  [Name in Exclude<keyof Calls, 'openDropped'>]: (
    ...args: Parameters<Calls[Name]>
  ) => Promise<ReturnType<Calls[Name]>>;
} & {
  openDropped(files: object[]): Promise<void>;
  platform: string;
  listen(listener: <Name extends keyof Events>(name: Name, payload: Events[Name]) => void): void;
};
