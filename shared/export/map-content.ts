import { algorithmName, progressText } from '../analysis/search-names';
import { formatCount } from '../locales/numbers';
import type { Translate } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import { placeName } from '../maps/places';
import type { Figure } from '../scene/figures';
import type { Findings } from '../scene/findings';
import { wholeLegend } from '../scene/legend';
import type { MapScene } from '../scene/map-scene';
import { beyondEdges } from '../scene/occupancy';
import type { Progress } from '../scene/showing';
import type { Theme } from '../scene/theme';
import { fitted, toScreen, visibleBox, type Size, type View } from '../scene/view';
import type { Content } from './poster';

export interface MapPicture {
  document: MapDocument;
  scene: MapScene;
  panes: (Progress & Findings & { name?: string })[];
  caption: string;
  /** The part of the map to show; all of it if left out. */
  view?: View;
}

const MOST_SIDE = 2048;
/** A grid this small has its rows and columns numbered. */
export const MOST_RULED = 32;
const RULER = 22;
const GRAPH_MARGINS = { left: 84, right: 96, top: 46, bottom: 52 };

export function queryText({ map, query: { start, goals } }: MapDocument): string {
  return start === null
    ? ''
    : `${placeName(map, start)} → ${goals
        .slice(0, 3)
        .map((goal) => placeName(map, goal))
        .join(' / ')}`;
}

export function searchCaption(document: MapDocument, runs: Progress[], t: Translate): string {
  const cursors = runs.flatMap(({ cursor }) => cursor ?? []);
  if (cursors.length === 0) return '';
  const [step, last] = [cursors.map(({ step }) => step), cursors.map(({ trace }) => trace.lastStep)].map(
    (all) => formatCount(Math.max(...all)),
  );
  const parts = [queryText(document), t('timeline.step', { step, last })];
  return (
    runs.length > 1
      ? parts
      : [
          algorithmName({ ...document.search, ...cursors[0].trace.header, heuristic: 'auto' }, t),
          ...parts,
          progressText(runs[0], t),
        ]
  ).join(' · ');
}

/** `still` is for a picture that is drawn once, and can afford every detail. */
export function mapContent(
  { document, scene, panes, caption, view: part }: MapPicture,
  theme: Theme,
  t: Translate,
  pixelRatio: number,
  still = true,
): Content {
  const { map, title, source } = document;
  const bounds = part ? visibleBox(part) : scene.bounds();
  const ruled = !part && map.kind === 'grid' && Math.max(map.width, map.height) <= MOST_RULED;
  const edge = part ? 0 : 1;
  const margins =
    map.kind === 'graph' && !part
      ? GRAPH_MARGINS
      : { left: ruled ? RULER : edge, top: ruled ? RULER : edge, right: edge, bottom: edge };
  const scale = part?.scale ?? naturalScale(scene, panes.length);
  const draw = (pane: MapPicture['panes'][number], index: number, size: Size): Figure[] => {
    const view = {
      ...fitted(bounds, size, margins, map.kind === 'graph' && !part ? scene.naturalScale * 3 : Infinity),
      ...size,
      pixelRatio,
    };
    return [
      ...scene.draw({ ...pane, document, theme, view, still, pane: index, covered: beyondEdges(size) }),
      ...(ruled ? rulers(map, view, theme) : []),
    ];
  };
  return {
    title,
    caption,
    credit: source?.credit,
    legend: wholeLegend(
      map,
      panes,
      panes.flatMap(({ cursor }) => cursor?.trace.header.algorithm ?? []),
      theme,
      t,
    ),
    size: {
      width: Math.round(bounds.width * scale + margins.left + margins.right),
      height: Math.round(bounds.height * scale + margins.top + margins.bottom),
    },
    panels: panes.map((pane, index) => ({
      name: pane.name,
      note: pane.name && progressText(pane, t),
      draw: (size) => draw(pane, index, size),
    })),
  };
}

function naturalScale(scene: MapScene, panels: number): number {
  const bounds = scene.bounds();
  const longer = Math.max(bounds.width, bounds.height) || 1;
  const most = MOST_SIDE / (panels > 1 ? 2 : 1);
  if (scene.map.kind === 'graph') {
    const natural = longer * scene.naturalScale;
    return (
      Math.min(
        most * 0.6,
        Math.max(natural * (panels > 1 ? 0.9 : 1.4), Math.min(panels > 1 ? 420 : 700, natural * 3)),
      ) / longer
    );
  }
  // Whole pixels to a cell keep a grid's cells all the same size.
  return longer > most
    ? most / longer
    : Math.max(1, Math.min(100, Math.floor((panels > 1 ? 520 : 900) / longer)));
}

function rulers(grid: Size, view: View, { muted }: Theme): Figure[] {
  const label = (index: number, x: number, y: number, dx: number, dy: number): Figure => {
    const at = toScreen(view, { x, y });
    return {
      kind: 'text',
      x: at.x + dx,
      y: at.y + dy,
      text: String(index),
      size: Math.min(12, view.scale * 0.6),
      colour: muted,
      align: 'center',
    };
  };
  return [
    ...Array.from({ length: grid.width }, (_, x) => label(x, x + 0.5, 0, 0, -RULER / 2)),
    ...Array.from({ length: grid.height }, (_, y) => label(y, 0, y + 0.5, -RULER / 2, 0)),
  ];
}
