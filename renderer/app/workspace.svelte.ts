import type { Events, ImportPreview, OpenedDocument } from '#shared/ipc/contract';
import { newDocument, type MapDocument } from '#shared/maps/document';
import { example, type ExampleId } from '#shared/maps/examples/catalogue';
import { emptyGraph } from '#shared/maps/graph';
import { cellAt, emptyGrid } from '#shared/maps/grid';
import { unusedName } from '#shared/maps/names';
import { appearance, t } from './appearance.svelte';
import { bridge, on } from './bridge';
import { notices } from './notices.svelte';
import { Tab } from './tab.svelte';

/** The open tabs. There is always at least one. */
class Workspace {
  tabs = $state.raw<Tab[]>([]);
  tab = $state.raw<Tab>() as Tab;
  /** What main is working on. */
  busy = $state.raw<Events['busy']>(null);
  preview = $state.raw<ImportPreview | null>(null);
  recent = $state.raw<string[]>([]);
  dialog = $state<'palette' | 'find' | 'shortcuts' | 'gallery' | 'generate' | 'export' | 'about' | null>(
    null,
  );
  showsOptions = $state(false);

  async start(): Promise<void> {
    on('opened', (opened) => this.adopt(opened));
    on('shown', (id) => this.show(this.find(id) ?? this.tab));
    on('saved', ({ id, fileName, position }) => this.find(id)?.saved(fileName, position));
    on('busy', (busy) => (this.busy = busy));
    on('preview', (preview) => (this.preview = preview));
    on('recent', (names) => (this.recent = names));
    on('notice', (notice) => notices.show(notice));
    on('job', (event) => this.tabs.forEach((tab) => tab.jobs.hear(event)));
    window.addEventListener('error', ({ error }) => error && notices.fail('app.fault', error));
    window.addEventListener('unhandledrejection', ({ reason }) => notices.fail('app.fault', reason));

    const { preferences, systemLanguage, documents, shown } = await bridge.start();
    appearance.preferences = preferences;
    appearance.systemLanguage = systemLanguage;
    documents.forEach((opened) => this.adopt(opened));
    if (this.tabs.length === 0) this.openExample('romania');
    else this.show(this.find(shown) ?? this.tab);
  }

  show(tab: Tab): void {
    if (this.tab && this.tab !== tab) {
      this.tab.editor.cancel();
      this.tab.session.timeline.pause();
    }
    this.tab = tab;
    void bridge.show(tab.id);
  }

  showNext(by: number): void {
    this.show(this.tabs.at((this.tabs.indexOf(this.tab) + by) % this.tabs.length)!);
  }

  create(document: MapDocument): void {
    const id = crypto.randomUUID();
    document.title = unusedName(
      document.title,
      this.tabs.map((tab) => tab.name),
    );
    void bridge.add(id, document);
    this.adopt({ id, document, fileName: null, unsaved: false, reloadable: false });
  }

  newGraph(): void {
    this.create(newDocument(t('document.untitledGraph'), emptyGraph()));
  }

  newGrid(): void {
    const grid = emptyGrid(32, 20);
    this.create(
      newDocument(t('document.untitledGrid'), grid, {
        start: cellAt(grid, 4, 10),
        goals: [cellAt(grid, 27, 10)],
      }),
    );
  }

  openExample(id: ExampleId): void {
    this.create(example(id, t));
  }

  /** Takes the place of an exercise that has not been edited, so that tabs do not pile up. */
  async openExercise(seed: number): Promise<void> {
    const { exercise } = await import('#shared/maps/generators/exercise');
    const old = this.tab;
    const spent = old.practice.seed !== null && !old.unsaved && old.fileName === null;
    const document = exercise(seed, t('practice.title', { seed }));
    this.create({ ...document, search: { ...old.document.search, heuristic: 'auto' } });
    this.tab.practice.seed = seed;
    this.tab.enter('practise');
    if (spent) await this.close(old);
  }

  async close(tab: Tab): Promise<void> {
    tab.sync();
    if (!(await bridge.close(tab.id))) return;
    tab.session.clear();
    tab.walk.clear();
    notices.forget(tab.id);
    const index = this.tabs.indexOf(tab);
    this.tabs = this.tabs.filter((other) => other !== tab);
    if (this.tabs.length === 0) this.newGraph();
    else if (this.tab === tab) this.show(this.tabs[Math.min(index, this.tabs.length - 1)]);
  }

  private find(id: string | null): Tab | undefined {
    return this.tabs.find((tab) => tab.id === id);
  }

  private adopt(opened: OpenedDocument): void {
    const tab = new Tab(opened);
    this.tabs = [...this.tabs, tab];
    this.show(tab);
  }
}

export const workspace = new Workspace();
