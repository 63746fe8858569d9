import { encode } from 'fast-png';
import type { Figure, Picture } from '../scene/figures';
import { rounded, SVG_DEFAULTS, svgElements, type SvgElement } from '../scene/svg';
import { FONT_FAMILY } from '../scene/theme';
import type { Poster } from './poster';

/** A picture with more runs of one colour than this is smaller as a PNG than as rectangles. */
const MOST_RUNS = 6000;

function escaped(text: string): string {
  // XML has no way to write most control characters, or half of a surrogate pair.
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[<>&"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function element(tag: string, attributes: SvgElement['attributes'], contents = ''): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escaped(String(value))}"`,
  );
  return `<${tag}${pairs.join('')}${contents ? `>${contents}</${tag}>` : '/>'}`;
}

/** For each colour, a path of its runs along the rows. Null if there are too many, or if any is see-through. */
function runsOf({ width, pixels }: Picture['bitmap']): Map<number, string[]> | null {
  const runs = new Map<number, string[]>();
  for (let first = 0, count = 0, end = 1; first < pixels.length; first = end++) {
    while (end % width > 0 && pixels[end] === pixels[first]) end++;
    if (++count > MOST_RUNS || pixels[first] >>> 24 < 255) return null;
    if (!runs.has(pixels[first])) runs.set(pixels[first], []);
    runs
      .get(pixels[first])!
      .push(`M${first % width} ${Math.floor(first / width)}h${end - first}v1h${first - end}z`);
  }
  return runs;
}

function pictureText({ x, y, width, height, bitmap }: Picture): string {
  const runs = runsOf(bitmap);
  if (!runs) {
    const png = encode({
      width: bitmap.width,
      height: bitmap.height,
      data: new Uint8Array(bitmap.pixels.buffer),
    });
    const href = `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''))}`;
    return element('image', {
      x,
      y,
      width,
      height,
      preserveAspectRatio: 'none',
      'image-rendering': 'pixelated',
      href,
    });
  }
  // The commonest colour goes under all, which leaves no seams and saves its runs.
  const paths = [...runs]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([pixel, parts], i) => {
      const fill = `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, '0')).join('')}`;
      return element('path', {
        fill,
        d: i > 0 ? parts.join('') : `M0 0h${bitmap.width}v${bitmap.height}H0z`,
      });
    });
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${width / bitmap.width} ${height / bitmap.height})`;
  return element('g', { transform, 'shape-rendering': 'crispEdges' }, paths.join(''));
}

function figureText(figure: Figure): string {
  if (figure.kind === 'picture') return pictureText(figure);
  if (figure.kind !== 'photo')
    return svgElements(figure)
      .map(({ tag, attributes, text = '' }) => element(tag, attributes, escaped(text)))
      .join('');
  const { x, y, width, height, opacity, source, grey } = figure;
  return element('image', {
    x,
    y,
    width,
    height,
    opacity,
    preserveAspectRatio: 'none',
    filter: grey ? 'grayscale()' : undefined,
    href: source,
  });
}

export function svgFile({ title, width, height, groups }: Poster): string {
  // An inner `svg` cuts off what lies outside it, and needs no id that another picture on the page might share.
  const parts = groups.map(({ x, y, clip, figures }) => {
    const contents = `\n${figures.map(figureText).filter(Boolean).join('\n')}\n`;
    return clip
      ? element('svg', { x, y, ...clip }, contents)
      : element('g', { transform: `translate(${rounded(x)} ${rounded(y)})` }, contents);
  });
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': FONT_FAMILY.replaceAll('"', "'"),
    ...SVG_DEFAULTS,
  };
  return `${element('svg', root, `\n${[element('title', {}, escaped(title)), ...parts].join('\n')}\n`)}\n`;
}
