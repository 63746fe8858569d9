import { cutToFit, textWidth, type Figure, type Text } from '../scene/figures';
import { LEGEND_ICON, type LegendItem } from '../scene/legend';
import type { Point, Size } from '../scene/view';
import { inGrey, PAPERS, type Paper } from './paper';

/** Figures, each batch with the point that is its 0,0, and perhaps a size to which it is cut. */
export interface Poster extends Size {
  title: string;
  groups: (Point & { figures: Figure[]; clip?: Size })[];
}

export interface Look {
  paper: Paper;
  transparent: boolean;
  title: boolean;
  legend: boolean;
  /** The line that gives the query, the step and the result. */
  figures: boolean;
}

export const USUAL_LOOK: Look = {
  paper: 'light',
  transparent: false,
  title: true,
  legend: true,
  figures: true,
};

/** One picture, or several of one size side by side, and the words around them. */
export interface Content {
  title: string;
  caption: string;
  credit?: string;
  legend: LegendItem[];
  /** Of each panel, unless the poster's size is fixed. */
  size: Size;
  panels: { name?: string; note?: string; draw(size: Size): Figure[] }[];
}

const MARGIN = 20;
const LINE = 22;
const LEAST_WIDTH = 560;

export function columnsFor(panels: number): number {
  return panels > 4 || panels === 3 ? 3 : Math.min(2, panels);
}

export function poster(content: Content, look: Look, fixed?: Size): Poster {
  const theme = PAPERS[look.paper];
  const { panels, credit } = content;
  const columns = columnsFor(panels.length);
  const rows = Math.ceil(panels.length / columns);
  const caption = look.figures ? content.caption : '';
  const natural = columns * (content.size.width + MARGIN) + MARGIN;
  const width =
    fixed?.width ??
    Math.ceil(
      Math.max(
        natural,
        look.legend || look.title || caption || credit
          ? Math.min(1000, Math.max(LEAST_WIDTH, textWidth(caption, 13) + 2 * MARGIN))
          : 0,
      ),
    );
  const words = (
    text: string,
    at: Point,
    style: Partial<Text> = {},
    room = width - MARGIN - at.x,
  ): Figure => {
    const { size = 13 } = style;
    return {
      kind: 'text',
      ...at,
      text: cutToFit(text, size, room),
      size,
      colour: theme.muted,
      align: 'left',
      ...style,
    };
  };

  const texts: Figure[] = [];
  let top = MARGIN;
  if (look.title)
    texts.push(
      words(content.title, { x: MARGIN, y: (top += 28) - 18 }, { size: 20, bold: true, colour: theme.text }),
    );
  if (caption) texts.push(words(caption, { x: MARGIN, y: (top += LINE + 4) - 16 }));

  const legend = flowed(look.legend ? content.legend : [], width);
  const legendHeight = legend.length > 0 ? legend.at(-1)!.y + LINE + 8 : 0;
  const below = legendHeight + (credit ? LINE : 0) + MARGIN / (legendHeight || credit ? 2 : 1);
  const heading = panels.some(({ name }) => name) ? LINE + 8 : 0;
  const size = fixed
    ? {
        width: Math.floor((width - MARGIN) / columns - MARGIN),
        height: Math.floor((fixed.height - top - below) / rows - heading),
      }
    : content.size;
  const bottom = top + rows * (heading + size.height);
  const height = fixed?.height ?? Math.ceil(bottom + below);
  const left = Math.floor((width - columns * (size.width + MARGIN) + MARGIN) / 2);

  const drawn = panels.map(({ name, note, draw }, i) => {
    const [x, y] = [
      left + (i % columns) * (size.width + MARGIN),
      top + Math.floor(i / columns) * (heading + size.height) + heading,
    ];
    const nameWidth = Math.min(size.width, textWidth(name ?? '', 14) + 10);
    if (name)
      texts.push(words(name, { x, y: y - 12 }, { size: 14, bold: true, colour: theme.text }, size.width));
    if (note && look.figures && nameWidth < size.width - 40)
      texts.push(words(note, { x: x + nameWidth, y: y - 12 }, {}, size.width - nameWidth));
    return { x, y, clip: size, figures: draw(size) };
  });
  if (credit) texts.push(words(credit, { x: MARGIN, y: bottom + legendHeight + LINE / 2 }, { size: 11 }));

  const groups: Poster['groups'] = [
    {
      x: 0,
      y: 0,
      figures: look.transparent
        ? texts
        : [{ kind: 'rectangle', x: 0, y: 0, width, height, fill: theme.canvas }, ...texts],
    },
    ...drawn,
    ...legend.map(({ x, y, icon, text, width }) => ({
      x,
      y: bottom + y + 8 + LINE / 2,
      figures: [...icon, words(text, { x: width - LEGEND_ICON + 5, y: 0 }, { colour: theme.text })],
    })),
  ];
  return {
    title: content.title,
    width,
    height,
    groups:
      look.paper === 'print'
        ? groups.map((group) => ({ ...group, figures: group.figures.map(inGrey) }))
        : groups,
  };
}

function flowed(items: LegendItem[], width: number): (LegendItem & Point)[] {
  let [x, y] = [MARGIN, 0];
  return items.map((item) => {
    const room = item.width + textWidth(item.text, 13) + 18;
    if (x > MARGIN && x + room > width) [x, y] = [MARGIN, y + LINE];
    return { ...item, x: (x += room) - room + LEGEND_ICON, y };
  });
}
