import { formatCost, formatCount } from '../locales/numbers';
import type { Message, Translate } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import { isPassable } from '../maps/grid';
import { placeCount } from '../maps/places';
import type { Plot } from '../scene/charts/chart';
import type { Annotation, Findings, Tint } from '../scene/findings';
import { MapScene } from '../scene/map-scene';
import { Episode, type FramedRepair } from './episode';
import type { ReplanSettings } from './tick';

/** An episode as pictures: its own map and scene at any frame, with the agent, its way and its latest repair. */
export class EpisodeView {
  readonly episode: Episode;
  scene: MapScene;
  private readonly first: MapDocument;
  private tint: Tint | null = null;
  private repair: FramedRepair | null = null;
  /** By place: its index among those that the repair touched. */
  private touched = new Map<number, number>();
  private frame = -1;

  constructor(
    document: MapDocument,
    readonly settings: ReplanSettings,
  ) {
    this.first = structuredClone(document);
    this.episode = new Episode(
      document,
      settings,
      (map, edit) => (this.scene = this.scene.edited(map, edit)),
    );
    this.scene = new MapScene(this.episode.document.map);
  }

  copy(): EpisodeView {
    const copy = new EpisodeView(this.first, this.settings);
    for (const frame of this.episode.frames) copy.episode.add(frame);
    return copy;
  }

  /** Moves the episode there. */
  at(frame: number): Findings {
    const { episode } = this;
    episode.seek(frame);
    const { repair, unsensed } = episode;
    // A new tint repaints the whole map, so the old one is kept while it holds.
    if (!this.tint || repair !== this.repair || (unsensed && frame !== this.frame))
      this.retint(repair, unsensed);
    this.frame = frame;
    const plan = episode.plan();
    const line = (
      route: { places: number[]; edges: number[] },
      ink: Annotation['ink'],
      key: Message['key'],
    ): Annotation => ({ kind: 'route', ...route, ink, solid: true, label: { key } });
    const nothing = { places: [], edges: [] };
    return {
      agent: episode.position,
      tint: this.tint,
      annotations: [
        ...[nothing, ...episode.trail()].map((piece) => line(piece, 'good', 'legend.trail')),
        line(plan ?? nothing, 'path', 'legend.plan'),
      ],
      noteOf: (node) => {
        const i = this.touched.get(node);
        return i === undefined
          ? ''
          : `${formatCost(repair!.touched.g[i])} / ${formatCost(repair!.touched.rhs[i])}`;
      },
    };
  }

  /** Of the place among those that the repair on show touched; −1 if it is not one. */
  touchedIndex(place: number): number {
    return this.touched.get(place) ?? -1;
  }

  caption(t: Translate): string {
    const { frame, lastFrame, costWalked, repair } = this.episode;
    return [
      t(`algorithm.${this.settings.algorithm}`),
      t('timeline.step', { step: formatCount(frame), last: formatCount(lastFrame) }),
      t('replan.walked', { cost: formatCost(costWalked) }),
      ...(repair
        ? [
            t(repair.afresh ? 'replan.searched' : 'replan.repaired', {
              count: repair.expanded,
              fresh: repair.astar.expanded,
            }),
          ]
        : []),
    ].join(' · ');
  }

  private retint(repair: FramedRepair | null, unsensed: Uint8Array | null): void {
    if (repair !== this.repair)
      this.touched = new Map(Array.from(repair?.touched.places ?? [], (place, i) => [place, i]));
    this.repair = repair;
    const mask = new Uint8Array(placeCount(this.episode.document.map));
    for (const place of this.touched.keys()) mask[place] = 1;
    const { map } = this.episode.document;
    const isWall = (place: number): boolean => map.kind === 'grid' && !isPassable(map, place);
    this.tint = {
      colours: ({ frontierCell, fog }) => [frontierCell, fog],
      veil: 1,
      shadeOf: (place) =>
        mask[place] && !(unsensed?.[place] && (repair!.afresh || isWall(place)))
          ? 0
          : unsensed?.[place]
            ? 1
            : -1,
      key: [{ key: 'legend.touched' }, ...(unsensed ? [{ key: 'legend.unsensed' } as const] : [])],
    };
  }
}

/** The expansions of all repairs so far, and of searching afresh each time instead. */
export function repairPlot({ repairs: all, frame }: Episode, name: string, t: Translate): Plot {
  const repairs = all.filter((repair) => repair.frame <= frame);
  const running = (expanded: (repair: FramedRepair) => number): number[] => {
    let sum = 0;
    return [
      0,
      0,
      ...repairs.flatMap((repair) => [repair.frame, sum, repair.frame, (sum += expanded(repair))]),
      Math.max(5, frame + 1),
      sum,
    ];
  };
  return {
    kind: 'plot',
    title: t('replan.chart'),
    x: t('timeline.label'),
    y: t('measure.expanded'),
    series: [
      {
        label: t('replan.fresh'),
        ink: 'series2',
        style: 'line',
        points: running(({ astar }) => astar.expanded),
      },
      { label: name, ink: 'series1', style: 'line', points: running(({ expanded }) => expanded) },
    ],
  };
}
