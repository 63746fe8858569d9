import type { Lines, Marks } from './figures';

export interface SvgElement {
  tag: string;
  attributes: Record<string, string | number | undefined>;
}

function pathData(figure: Lines | Marks): string {
  const numbers = figure.kind === 'lines' ? figure.points : figure.centres;
  let data = '';
  for (let i = 0; i < numbers.length; i += 2) {
    const [x, y] = [numbers[i], numbers[i + 1]];
    if (figure.kind === 'lines') {
      if (!Number.isNaN(x)) data += `${i === 0 || Number.isNaN(numbers[i - 1]) ? 'M' : 'L'}${x} ${y}`;
      continue;
    }
    // A circle is a square whose corners are rounded all the way.
    const r = figure.shape === 'circle' ? figure.radius : figure.radius * 0.36;
    const side = 2 * (figure.radius - r);
    const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
    data += `M${x + figure.radius} ${y + side / 2}${corner(-1, 1)}h${-side}${corner(-1, -1)}v${-side}${corner(1, -1)}h${side}${corner(1, 1)}z`;
  }
  return data;
}

export function svgFigure(figure: Lines | Marks): SvgElement {
  const { fill = 'none', stroke, strokeWidth, dash } = figure;
  return {
    tag: 'path',
    attributes: {
      d: pathData(figure),
      fill,
      stroke,
      'stroke-width': strokeWidth,
      'stroke-dasharray': dash?.join(' '),
      'stroke-linecap': 'round',
    },
  };
}
