import { mapContent, searchCaption } from '#shared/export/map-content';
import type { Content } from '#shared/export/poster';
import type { MapDocument } from '#shared/maps/document';
import type { EpisodeView } from '#shared/replan/episode-view';
import { chartDrawing } from '#shared/scene/charts/chart';
import type { Drawing } from '#shared/scene/figures';
import { treeLegend } from '#shared/scene/legend';
import { MapScene } from '#shared/scene/map-scene';
import type { Theme } from '#shared/scene/theme';
import { treeDrawing } from '#shared/scene/tree-drawing';
import type { View } from '#shared/scene/view';
import { searchTree } from '#shared/trace/search-tree';
import { t } from '../app/appearance.svelte';
import type { Tab } from '../app/tab.svelte';
import { Panes, type Playback } from '../canvas/panes.svelte';
import type { Run } from '../playback/run.svelte';
import { shownCharts } from '../ui/shown-charts';

export interface Shot {
  step: number;
  theme: Theme;
  pixelRatio: number;
  still: boolean;
  /** The part of the map to show; all of it if left out. */
  view?: View;
}

/** Something that a picture can be of. */
export interface Subject {
  label: string;
  /** A map can be cut to the view, and filmed. */
  isMap: boolean;
  /** 0 if it has no steps. */
  lastStep: number;
  content(shot: Shot): Content;
}

const CHART_WIDTH = 620;

/** What the tab shows now. Each subject has cursors of its own, so that drawing it moves nothing in the window. */
export function subjectsOf(tab: Tab): Subject[] {
  const document: MapDocument = { ...tab.document, title: tab.name };
  const scene = new MapScene(document.map);
  const runs = tab.session.runs.map((run) => run.copy());
  const { names } = tab.comparison;
  const lastStep = !tab.showsSearch ? 0 : tab.session.timeline.last;
  const playback = new Replay(runs);
  const panes = new Panes(tab, playback);

  const ofMap = (label: string, only?: number): Subject => ({
    label,
    isMap: true,
    lastStep: only === undefined ? lastStep : (runs[only]?.lastStep ?? 0),
    content({ step, theme, pixelRatio, still, view }) {
      playback.seek(step);
      const shown = panes
        .now()
        .filter(({ run }) => only === undefined || run === only)
        .map((pane, _, all) => ({ ...pane, name: all.length > 1 ? names[pane.run!] : undefined }));
      const caption = searchCaption(document, tab.panel === 'difference' ? playback.progresses : shown, t);
      return mapContent({ document, scene, panes: shown, caption, view }, theme, t, pixelRatio, still);
    },
  });
  const ofDrawing = ({ width, height, figures }: Drawing, caption: string): Content => ({
    title: document.title,
    caption,
    credit: document.source?.credit,
    legend: [],
    size: { width, height },
    panels: [{ draw: () => figures }],
  });
  const ofTree: Subject = {
    label: t('tree.label'),
    isMap: false,
    lastStep,
    content({ step, theme }) {
      const progress = runs[0].at(step);
      const cursor = progress.cursor!;
      const tree = treeDrawing(
        searchTree(cursor, cursor.current),
        cursor,
        document.map,
        {
          ...theme,
          panel: theme.canvas,
        },
        t,
      );
      return {
        ...ofDrawing(tree, searchCaption(document, [progress], t)),
        legend: treeLegend(cursor.trace.header.sides, theme, t),
      };
    },
  };
  const ofWalk = (walk: EpisodeView): Subject => ({
    label: t('inspector.map'),
    isMap: true,
    lastStep,
    content({ step, theme, pixelRatio, still, view }) {
      const panes = [{ cursor: null, result: null, ...walk.at(step) }];
      const then = { ...document, map: walk.episode.document.map, query: walk.episode.document.query };
      return mapContent(
        { document: then, scene: walk.scene, panes, caption: walk.caption(t), view },
        theme,
        t,
        pixelRatio,
        still,
      );
    },
  });
  const tiled = tab.panes.shown.length > 1;
  return [
    tab.mode === 'replan' && tab.walk.view
      ? ofWalk(tab.walk.view.copy())
      : ofMap(t(tiled ? 'export.comparison' : 'inspector.map')),
    ...(tiled ? names.map((name, i) => ofMap(name, i)) : []),
    ...(tab.mode === 'search' && runs[0]?.cursor ? [ofTree] : []),
    ...[...shownCharts].map((chart): Subject => ({
      label: t('export.chart', { title: chart.title }),
      isMap: false,
      lastStep: 0,
      content: ({ theme }) => ofDrawing(chartDrawing(chart, CHART_WIDTH, theme), chart.title),
    })),
  ];
}

class Replay implements Playback {
  progresses: Playback['progresses'] = [];

  constructor(readonly runs: Run[]) {}

  seek(step: number): void {
    this.progresses = this.runs.map((run) => run.at(step));
  }
}
