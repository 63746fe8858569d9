import { MIDDLE_TO_BASELINE, type Figure, type Lines, type Marks, type Photo, type Picture } from './figures';

export interface SvgElement {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  text?: string;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function pathData(figure: Lines | Marks): string {
  const numbers = figure.kind === 'lines' ? figure.points : figure.centres;
  let data = '';
  for (let i = 0; i < numbers.length; i += 2) {
    const [x, y] = [rounded(numbers[i]), rounded(numbers[i + 1])];
    if (figure.kind === 'lines') {
      if (!Number.isNaN(x)) data += `${i === 0 || Number.isNaN(numbers[i - 1]) ? 'M' : 'L'}${x} ${y}`;
      continue;
    }
    // A circle is a square whose corners are rounded all the way.
    const r = rounded(figure.shape === 'circle' ? figure.radius : figure.radius * 0.36);
    const side = rounded(2 * (rounded(figure.radius) - r));
    const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
    data += `M${rounded(x + figure.radius)} ${rounded(y + side / 2)}${corner(-1, 1)}h${-side}${corner(-1, -1)}v${-side}${corner(1, -1)}h${side}${corner(1, 1)}z`;
  }
  return data;
}

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

/** Any figure but a picture of pixels. */
export function svgElements(figure: Exclude<Figure, Picture | Photo>): SvgElement[] {
  if (figure.kind === 'text') {
    const { x, y, text, size, bold, colour, align, halo } = figure;
    // An offset from the baseline, because few programs honour `dominant-baseline`.
    const attributes = {
      x: rounded(x),
      y: rounded(y + size * MIDDLE_TO_BASELINE),
      'font-size': rounded(size),
      'font-weight': bold ? 600 : undefined,
      'text-anchor': ANCHORS[align],
      fill: colour,
    };
    const outline = { ...attributes, fill: 'none', stroke: halo, 'stroke-width': 4, 'aria-hidden': 'true' };
    return (halo ? [outline, attributes] : [attributes]).map((attributes) => ({
      tag: 'text',
      text,
      attributes,
    }));
  }
  const { fill = 'none', stroke, strokeWidth, dash } = figure;
  const paint = {
    fill,
    stroke,
    'stroke-width': strokeWidth && rounded(strokeWidth),
    'stroke-dasharray': dash?.map(rounded).join(' '),
  };
  if (figure.kind !== 'rectangle') {
    const d = pathData(figure);
    return d ? [{ tag: 'path', attributes: { d, ...paint } }] : [];
  }
  const [x, y, width, height] = [figure.x, figure.y, figure.width, figure.height].map(rounded);
  return [{ tag: 'rect', attributes: { x, y, width, height, rx: figure.corner, ...paint } }];
}

/** For the root element. */
export const SVG_DEFAULTS = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const;
