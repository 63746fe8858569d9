import { neighboursOf, type Neighbour } from '#shared/analysis/fine-steps';
import type { AnyMap } from '#shared/maps/document';
import { Engine } from '#shared/search/engine';
import { NO_ENTRY } from '#shared/trace/columns';
import type { Run } from './run.svelte';
import type { Timeline } from './timeline.svelte';

/** Goes through an expansion neighbour by neighbour: first the place is taken, then each is looked at. */
export class FineSteps {
  private readonly engine = $derived.by(() => new Engine(this.map()));
  readonly neighbours: Neighbour[] = $derived.by(() => {
    const trace = this.run()?.cursor?.trace;
    return trace ? neighboursOf(this.engine, trace, this.timeline.step) : [];
  });
  /** The one that has just been looked at. */
  readonly neighbour = $derived.by(() =>
    this.timeline.part ? this.neighbours[this.timeline.part - 1] : undefined,
  );
  /** How many of them have joined the frontier. */
  readonly children = $derived.by(() => {
    const { part } = this.timeline;
    return part === null
      ? Infinity
      : this.neighbours.slice(0, part).filter(({ child }) => child !== NO_ENTRY).length;
  });

  constructor(
    private readonly timeline: Timeline,
    private readonly run: () => Run | undefined,
    private readonly map: () => AnyMap,
  ) {}

  forward(): void {
    const { timeline } = this;
    if (timeline.part !== null && timeline.part < this.neighbours.length) return void timeline.part++;
    const wasLast = timeline.step === timeline.last;
    timeline.move(1);
    if (!wasLast && this.neighbours.length > 0) timeline.part = 0;
  }

  back(): void {
    const { timeline } = this;
    timeline.pause();
    if (timeline.part) return void timeline.part--;
    if (timeline.part === 0 || this.neighbours.length === 0) timeline.move(-1);
    timeline.part = this.neighbours.length || null;
  }
}
