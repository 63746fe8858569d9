import { formatCost } from '#shared/locales/numbers';
import type { MessageKey } from '#shared/locales/translate';
import type { MapDocument } from '#shared/maps/document';
import type { Annotation, Findings, Tint } from '#shared/scene/findings';
import type { MapScene } from '#shared/scene/map-scene';
import { boldRoute, type Progress } from '#shared/scene/showing';
import { differenceTint, searchTint } from '#shared/scene/tints';
import { NO_ENTRY } from '#shared/trace/columns';
import type { Tab } from '../app/tab.svelte';
import type { Run } from '../playback/run.svelte';

/** One picture of the map. */
export interface Pane extends Progress, Findings {
  /** In a comparison, the index of its run. */
  run?: number;
  /** In place of the editor’s: the map as it was earlier. */
  document?: MapDocument;
  scene?: MapScene;
}

/** Runs at some step: the window's own, or an export's copies of them. */
export interface Playback {
  runs: Run[];
  progresses: Progress[];
}

const BARE: Pane = { cursor: null, result: null };

/** What the map area shows, given the mode, the inspector's panel and the step. */
export class Panes {
  // A new tint repaints the whole map, so these must not depend on the step.
  private readonly tints: (Tint | null)[] = $derived.by(() => {
    const { colouring } = this.tab;
    return this.playback.runs.map(({ cursor, ended }) =>
      cursor && ended && colouring !== 'state' ? searchTint(cursor, colouring) : null,
    );
  });
  private readonly difference: Tint | null = $derived.by(() => {
    const { pair, names } = this.tab.comparison;
    const [a, b] = pair.map((i) => this.playback.runs[i]?.cursor);
    return a && b ? differenceTint(a, b, [names[pair[0]], names[pair[1]]]) : null;
  });

  readonly shown: Pane[] = $derived(this.now());

  constructor(
    private readonly tab: Tab,
    private readonly playback: Playback,
  ) {}

  now(): Pane[] {
    const { mode, panel, comparison, audit } = this.tab;
    if (mode === 'replan') return [this.tab.walk.pane ?? BARE];
    if (panel === 'heuristic') return [{ ...BARE, ...audit.findings }];
    if (panel === 'field') return [{ ...BARE, ...this.tab.field.findings }];
    if (panel === 'difference') return [this.overlay()];
    if (mode === 'compare') return comparison.searches.map((_, run) => ({ ...this.ofRun(run), run }));
    return [mode === 'practise' ? this.exercise() : this.inspected()];
  }

  private ofRun(index: number): Pane {
    const { runs, progresses } = this.playback;
    const progress = progresses[index] ?? BARE;
    const found = progress.result && runs[index].findings;
    return { ...progress, ...found, tint: this.tints[index] ?? found?.tint };
  }

  private inspected(): Pane {
    const pane = this.ofRun(0);
    if (this.playback !== this.tab.session) return pane;
    const { breakpoints, fine } = this.tab.session;
    const annotations = [
      ...(pane.annotations ?? []),
      ...rings(breakpoints.places, 'danger', 'legend.breakpoint'),
    ];
    if (pane.cursor && fine.neighbour) {
      const { place, edge, child } = fine.neighbour;
      const ink = child === NO_ENTRY ? 'muted' : 'frontierLine';
      annotations.push(
        { kind: 'moves', moves: [pane.cursor.trace.placeOf(pane.cursor.current), place, edge], ink },
        ...rings([place], ink),
      );
    }
    return { ...pane, annotations };
  }

  /** The map gives what an exercise sheet would: the costs, and h. Adding them up is the student's work. */
  private exercise(): Pane {
    const { practice } = this.tab;
    const { cursor } = this.playback.progresses[0] ?? BARE;
    if (!cursor || practice.finished) return this.ofRun(0);
    const { verdict } = practice;
    const noteOf = (node: number): string => {
      const entry = cursor.trace.header.heuristic === 'zero' ? NO_ENTRY : cursor.entryAt(node);
      return entry === NO_ENTRY ? '' : `h = ${formatCost(cursor.trace.hOf(entry))}`;
    };
    const missed =
      verdict && verdict.kind !== 'right'
        ? rings([verdict.place], verdict.kind === 'tie' ? 'warning' : 'danger')
        : [];
    return { cursor, result: null, annotations: missed, noteOf: practice.hints < 2 ? noteOf : undefined };
  }

  private overlay(): Pane {
    const { pair, names } = this.tab.comparison;
    const annotations = pair.map((run, side): Annotation => {
      const { path, edges } = boldRoute(this.playback.progresses[run] ?? BARE);
      const label = { key: 'difference.pathOf', values: { name: names[run] } } as const;
      return {
        kind: 'route',
        places: path,
        edges,
        label,
        ...(side ? { ink: 'warning' } : { ink: 'path', solid: true }),
      };
    });
    return { ...BARE, tint: this.difference, annotations };
  }
}

function rings(places: number[], ink: Annotation['ink'], key?: MessageKey): Annotation[] {
  return places.length > 0 ? [{ kind: 'rings', places, ink, label: key && { key } }] : [];
}
