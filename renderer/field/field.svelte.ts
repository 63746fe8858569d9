import type { Field } from '#shared/field/field';
import { fieldFigures, fieldTint } from '#shared/field/figures';
import { routeFrom } from '#shared/field/route';
import { formatCost } from '#shared/locales/numbers';
import type { Message } from '#shared/locales/translate';
import type { MapDocument } from '#shared/maps/document';
import type { Findings } from '#shared/scene/findings';
import type { Tab } from '../app/tab.svelte';
import { placeAt } from '../editor/tools/picking';
import { gpuField } from './gpu-field';

/** The flow field of a tab's map. The last one stays while the next is on its way. */
export class LiveField {
  field = $state.raw<Field | null>(null);
  problem = $state.raw<Message | null>(null);
  private controller = new AbortController();

  /** Under the pointer, or else selected. */
  readonly place: number | null = $derived.by(() => {
    const { state, editor, place } = this.tab;
    return (state.hover && !state.gesturing ? placeAt(editor, state.hover) : null) ?? place;
  });
  readonly route = $derived.by(() =>
    this.field && this.place !== null ? routeFrom(this.field, this.tab.settled.map, this.place) : null,
  );
  private readonly tint = $derived(this.field && fieldTint(this.field));
  readonly findings: Findings = $derived.by(() => {
    const { field, route, tint, tab } = this;
    if (!field) return {};
    return {
      tint,
      overlay: (view, theme) => fieldFigures(field, tab.editor.document.map, view, theme),
      annotations: route ? [{ kind: 'route', ...route, ink: 'path', solid: true }] : [],
      noteOf: (node) => formatCost(field.costs[node] ?? Infinity),
    };
  });

  constructor(private readonly tab: Tab) {}

  /** On the graphics card where that pays, and otherwise in the worker. */
  async request({ map, query: { goals } }: MapDocument): Promise<void> {
    this.controller.abort();
    this.tab.jobs.cancel('field');
    const { signal } = (this.controller = new AbortController());
    const field = map.kind === 'grid' ? await gpuField(map, goals, signal).catch(() => null) : null;
    if (signal.aborted) return;
    if (field) return void ([this.field, this.problem] = [field, null]);
    this.tab.jobs.start('field', { goals }, (report) => {
      this.field = report.type === 'field' ? report.field : null;
      this.problem = report.type === 'failed' ? report.message : null;
    });
  }

  stop(): void {
    this.controller.abort();
    this.tab.jobs.cancel('field');
    this.field = this.problem = null;
  }
}
