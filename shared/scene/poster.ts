import type { Translate } from '../locales/translate';
import { shortened, textWidth, type Figure } from './figures';
import { LEGEND_ICON, wholeLegend } from './legend';
import { MapScene } from './map-scene';
import type { Showing } from './showing';
import type { Point, Size } from './view';

/** Figures, each batch with the point that is its 0,0. */
export interface Poster extends Size {
  groups: (Point & { figures: Figure[] })[];
}

const MARGIN = 28;
const HEADER = 74;
const FOOTER = 52;
const LEAST_WIDTH = 820;
const MOST_SIDE = 2048;

/** The whole map at one step, under a title and above a legend. */
export function poster(
  showing: Omit<Showing, 'view'>,
  subtitle: string,
  t: Translate,
  pixelRatio: number,
): Poster {
  const { document, theme } = showing;
  const scene = new MapScene(document.map);
  const bounds = scene.bounds();
  const longer = Math.max(bounds.width, bounds.height) || 1;
  const onGraph = document.map.kind === 'graph';
  const side = Math.min(
    MOST_SIDE,
    onGraph
      ? Math.max(longer * scene.naturalScale * 1.5, Math.min(800, longer * scene.naturalScale * 3))
      : Math.max(Math.min(960, longer * 110), longer),
  );
  // Whole pixels to a cell keep a grid's cells all the same size.
  const scale = !onGraph && side >= longer ? Math.floor(side / longer) : side / longer;
  const padding = onGraph ? { x: 300, y: 170 } : { x: 2 * MARGIN, y: 2 };
  const area = {
    width: Math.ceil(Math.max(LEAST_WIDTH, bounds.width * scale + padding.x)),
    height: Math.ceil(bounds.height * scale + padding.y),
  };
  const view = {
    x: bounds.x + bounds.width / 2,
    y: bounds.y + bounds.height / 2,
    scale,
    ...area,
    pixelRatio,
  };
  const { width } = area;
  const legend: Poster['groups'] = [];
  let [x, y] = [MARGIN + LEGEND_ICON, HEADER + area.height + FOOTER / 2];
  for (const { text, icon, width: iconWidth } of wholeLegend(
    document.map,
    [showing],
    showing.cursor ? [showing.cursor.trace.header.algorithm] : [],
    theme,
    t,
  )) {
    const room = textWidth(text, 13) + iconWidth + 20;
    if (x + room > width) [x, y] = [MARGIN + LEGEND_ICON, y + 22];
    legend.push({
      x,
      y,
      figures: [
        ...icon,
        { kind: 'text', x: LEGEND_ICON + 5, y: 0, text, size: 13, colour: theme.text, align: 'left' },
      ],
    });
    x += room;
  }
  const height = y + FOOTER / 2;

  const heading: Figure[] = [
    { kind: 'rectangle', x: 0, y: 0, width, height, fill: theme.canvas },
    {
      kind: 'text',
      x: MARGIN,
      y: 30,
      text: shortened(document.title, width / 22),
      size: 20,
      bold: true,
      colour: theme.text,
      align: 'left',
    },
    { kind: 'text', x: MARGIN, y: 54, text: subtitle, size: 13, colour: theme.muted, align: 'left' },
  ];
  const groups: Poster['groups'] = [
    { x: 0, y: 0, figures: heading },
    { x: 0, y: HEADER, figures: scene.draw({ ...showing, view }) },
  ];
  return { width, height, groups: [...groups, ...legend] };
}
