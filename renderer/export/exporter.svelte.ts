import { flushSync, mount, unmount } from 'svelte';
import { EXPORTS, type ExtensionOf } from '#shared/export/kinds';
import { PAPERS } from '#shared/export/paper';
import { poster, type Poster } from '#shared/export/poster';
import { svgFile } from '#shared/export/svg-file';
import type { Worksheet } from '#shared/export/worksheet';
import { WRITABLE_EXTENSIONS } from '#shared/formats/catalogue';
import { describeError, Problem } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import type { Size } from '#shared/scene/view';
import { t } from '../app/appearance.svelte';
import { bridge } from '../app/bridge';
import { notices } from '../app/notices.svelte';
import type { Tab } from '../app/tab.svelte';
import { encodeFilm } from './animation';
import { pathFileText, tableText, worksheetOf } from './documents';
import { PAGES, printToFile, showSvg } from './printing';
import { checkPixelSize, pixelSize, Raster } from './raster';
import { settings, type Kind } from './settings.svelte';
import { subjectsOf, type Subject } from './subjects';
import WorksheetPages from './WorksheetPages.svelte';

/** An animation is laid out at this size, and scaled to its height. */
const FILM = { width: 1280, height: 720 };

/** What would be exported, ready to be shown. */
export type Draft =
  | { poster: Poster; pixels: Size | null }
  | { text: string }
  | { sheet: Worksheet }
  | { problem: Message }
  | null;

/** One tab's export, by the dialog's settings. */
export class Exporter {
  subjectIndex = $state(0);
  /** Null unless an export is under way. */
  share = $state<number | null>(null);
  private controller = new AbortController();

  private readonly all: Subject[] = $derived.by(() => subjectsOf(this.tab));
  readonly kind: Kind = $derived.by(() => this.only ?? settings.kind);
  readonly extensions: readonly string[] = $derived.by(() => {
    const { map } = this.tab.document;
    if (this.kind === 'map') return WRITABLE_EXTENSIONS.slice(1).map((each) => each.slice(1));
    return EXPORTS[this.kind].filter(
      (each) => each !== 'geojson' || (map.kind === 'graph' && map.positions === 'geographic'),
    );
  });
  readonly extension = $derived(
    this.extensions.find((each) => each === settings.extensions[this.kind]) ?? this.extensions[0],
  );
  private readonly subjects = $derived(this.all.filter(({ isMap }) => isMap || this.kind === 'picture'));
  /** Of pictures, or of the runs that a table can be of. */
  readonly labels: string[] = $derived.by(() => {
    if (this.kind === 'picture' || this.kind === 'animation') return this.subjects.map(({ label }) => label);
    return this.tab.mode !== 'compare' || this.kind === 'map'
      ? []
      : [
          ...(this.kind === 'table'
            ? [
                t(
                  this.tab.panel === 'batch' && this.tab.batch.results
                    ? 'inspector.batch'
                    : 'export.comparison',
                ),
              ]
            : []),
          ...this.tab.comparison.names,
        ];
  });
  readonly subject = $derived(this.subjects[this.subjectIndex] ?? this.subjects[0]);

  readonly draft: Draft = $derived.by(() => {
    try {
      return this.makeDraft();
    } catch (error) {
      return { problem: describeError(error) };
    }
  });

  constructor(
    private readonly tab: Tab,
    private readonly only?: Kind,
  ) {}

  /** The picture with as much detail as so many pixels to a point can show. */
  posterAt(pixelRatio: number, step = this.step): Poster {
    const filming = this.kind === 'animation';
    const look = { ...settings.look, transparent: settings.look.transparent && !filming };
    const view = settings.area === 'view' ? this.tab.state.view : undefined;
    return poster(
      this.subject.content({ step, theme: PAPERS[look.paper], pixelRatio, still: !filming, view }),
      look,
      filming ? FILM : undefined,
    );
  }

  /** False if the user gives up. Success and failure are both reported. */
  async save(): Promise<boolean> {
    if (!(await bridge.chooseExport(this.tab.name, this.extension))) return false;
    return this.working(() => this.write());
  }

  copy(): Promise<boolean> {
    return this.working(async () => {
      const { draft } = this;
      if (draft && 'text' in draft) await navigator.clipboard.writeText(draft.text.replace(/^\uFEFF/, ''));
      else await navigator.clipboard.write([new ClipboardItem({ 'image/png': await this.png() })]);
      notices.show({ tone: 'info', heading: { key: 'export.copied' }, details: [] });
    });
  }

  cancel(): void {
    this.controller.abort();
  }

  private get step(): number {
    return settings.moment === 'end' || this.kind === 'animation'
      ? this.subject.lastStep
      : this.tab.session.timeline.step;
  }

  private ratioFor({ width }: Size): number {
    return this.kind === 'animation'
      ? settings.height / FILM.height
      : settings.scale || settings.width / width;
  }

  private makeDraft(): Draft {
    const { tab, kind, extension } = this;
    const run =
      this.labels.length === 0
        ? 0
        : Math.min(this.subjectIndex, this.labels.length - 1) - (kind === 'table' ? 1 : 0);
    if (kind === 'map') return null;
    if (kind === 'table') return { text: tableText(tab, run, extension as ExtensionOf<'table'>) };
    if (kind === 'path') return { text: pathFileText(tab, run, extension as ExtensionOf<'path'>) };
    if (kind === 'worksheet')
      return { sheet: worksheetOf(tab, run, settings.look.paper === 'print' ? 'print' : 'light') };
    if (kind === 'animation' && this.subject.lastStep === 0) throw new Problem('export.noRun');
    const drawn = this.posterAt(1);
    if (extension === 'svg' || extension === 'pdf') return { poster: drawn, pixels: null };
    checkPixelSize(drawn, this.ratioFor(drawn));
    return { poster: drawn, pixels: pixelSize(drawn, this.ratioFor(drawn)) };
  }

  private async working(work: () => Promise<void>): Promise<boolean> {
    this.controller = new AbortController();
    this.share = 0;
    try {
      await work();
      return true;
    } catch (error) {
      if (!this.controller.signal.aborted)
        notices.show({
          tone: 'error',
          heading: { key: 'export.failed', values: { name: this.tab.name } },
          details: [describeError(error)],
        });
      return !this.controller.signal.aborted;
    } finally {
      this.share = null;
    }
  }

  private async write(): Promise<void> {
    const { draft, extension } = this;
    if (!draft) return bridge.finishExport({ documentId: this.tab.id });
    if ('problem' in draft) throw new Problem(draft.problem.key, draft.problem.values);
    if ('sheet' in draft) {
      return printToFile(PAGES[settings.page], (target) => {
        const pages = mount(WorksheetPages, { target, props: draft });
        flushSync();
        return () => void unmount(pages);
      });
    }
    // A little over, so that rounding never spills a line onto a second page.
    if ('poster' in draft && extension === 'pdf')
      return printToFile(
        { width: draft.poster.width, height: draft.poster.height + 1 },
        showSvg(svgFile(this.posterAt(2))),
      );
    const text = 'text' in draft ? draft.text : extension === 'svg' ? svgFile(this.posterAt(2)) : null;
    const bytes =
      text !== null
        ? new TextEncoder().encode(text)
        : extension === 'png'
          ? await (await this.png()).bytes()
          : await this.film();
    this.controller.signal.throwIfAborted();
    return bridge.finishExport({ bytes });
  }

  private async png(): Promise<Blob> {
    const size = this.posterAt(1);
    const raster = new Raster(size, this.ratioFor(size));
    return raster
      .paint(this.posterAt(this.ratioFor(size)))
      .png()
      .finally(() => raster.release());
  }

  private async film(): Promise<Uint8Array> {
    const ratio = this.ratioFor(FILM);
    const raster = new Raster(FILM, ratio);
    const film = {
      lastStep: this.subject.lastStep,
      seconds: settings.seconds,
      canvas: raster.canvas,
      paint: (step: number) => void raster.paint(this.posterAt(ratio, step)),
      signal: this.controller.signal,
      progress: (share: number) => void (this.share = share),
    };
    return encodeFilm(film, this.extension as ExtensionOf<'animation'>).finally(() => raster.release());
  }
}

export function copyImage(tab: Tab): Promise<boolean> {
  return new Exporter(tab, 'picture').copy();
}
