import type { OpenedDocument } from '#shared/ipc/contract';
import { newDocument, type MapDocument } from '#shared/maps/document';
import { EXAMPLES, type ExampleId } from '#shared/maps/examples/catalogue';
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
  /** The name of the file that main is reading. */
  opening = $state<string | null>(null);
  showsInspector = $state(true);
  showsOptions = $state(false);

  async start(): Promise<void> {
    on('opened', (opened) => this.adopt(opened));
    on('shown', (id) => this.show(this.find(id) ?? this.tab));
    on('saved', ({ id, fileName, position }) => this.find(id)?.saved(fileName, position));
    on('opening', (name) => (this.opening = name));
    on('notice', (notice) => notices.show(notice));
    on('run', (event) => this.tabs.forEach((tab) => tab.session.hear(event)));
    window.addEventListener('error', ({ error }) => error && notices.fail('app.fault', error));
    window.addEventListener('unhandledrejection', ({ reason }) => notices.fail('app.fault', reason));

    const { preferences, systemLanguage, documents } = await bridge.start();
    appearance.preferences = preferences;
    appearance.systemLanguage = systemLanguage;
    documents.forEach((opened) => this.adopt(opened));
    if (this.tabs.length === 0) this.openExample('romania');
  }

  show(tab: Tab): void {
    if (this.tab && this.tab !== tab) {
      this.tab.editor.cancel();
      this.tab.session.timeline.pause();
    }
    this.tab = tab;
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
    this.adopt({ id, document, fileName: null, unsaved: false });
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
    this.create(EXAMPLES[id](t(`example.${id}`)));
  }

  async close(tab: Tab): Promise<void> {
    tab.sync();
    if (!(await bridge.close(tab.id))) return;
    tab.session.timeline.pause();
    const index = this.tabs.indexOf(tab);
    this.tabs = this.tabs.filter((other) => other !== tab);
    if (this.tabs.length === 0) this.newGraph();
    else if (this.tab === tab) this.tab = this.tabs[Math.min(index, this.tabs.length - 1)];
  }

  private find(id: string): Tab | undefined {
    return this.tabs.find((tab) => tab.id === id);
  }

  private adopt(opened: OpenedDocument): void {
    const tab = new Tab(opened);
    this.tabs = [...this.tabs, tab];
    this.show(tab);
  }
}

export const workspace = new Workspace();
