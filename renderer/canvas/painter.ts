import type { Context } from 'konva/lib/Context';
import Konva from 'konva/lib/Core';
import type { Shape } from 'konva/lib/Shape';
import {
  MIDDLE_TO_BASELINE,
  type Bitmap,
  type Figure,
  type Lines,
  type Marks,
  type Paint,
  type Photo,
  type Picture,
  type Text,
} from '#shared/scene/figures';
import { FONT_FAMILY } from '#shared/scene/theme';
import { decodedPicture } from './pictures.svelte';

/** One Konva shape for any number of figures: a node for each would be far too slow. */
export function figureShape(figures: () => Figure[]): Shape {
  return new Konva.Shape({
    listening: false,
    sceneFunc(context) {
      context.lineCap = context.lineJoin = 'round';

      lastFont = '';
      for (const figure of figures()) paint(context, figure);
    },
  });
}

function paint(context: Context, figure: Figure): void {
  if (figure.kind === 'picture') return paintPicture(context, figure);
  if (figure.kind === 'photo') return paintPhoto(context, figure);
  if (figure.kind === 'text') return paintText(context, figure);
  if (figure.fill) context.fillStyle = figure.fill;
  if (figure.stroke) context.strokeStyle = figure.stroke;
  context.lineWidth = figure.strokeWidth ?? 1;
  context.setLineDash(figure.dash ?? []);
  if (figure.kind === 'lines') return paintLines(context, figure);
  if (figure.kind === 'marks') return paintMarks(context, figure);
  context.beginPath();
  context.roundRect(figure.x, figure.y, figure.width, figure.height, figure.corner ?? 0);
  finish(context, figure);
}

function finish(context: Context, { fill, stroke }: Paint): void {
  if (fill) context.fill();
  if (stroke) context.stroke();
}

/** Without a GPU, the cost of one path grows faster than its length, so long batches go in pieces. */
const POINTS_A_PATH = 128;

function paintLines(context: Context, lines: Lines): void {
  const { points } = lines;
  let drawn = 0;
  context.beginPath();
  for (let i = 0, down = false; i < points.length; i += 2) {
    if (down && !Number.isNaN(points[i])) context.lineTo(points[i], points[i + 1]);
    else if ((down = !Number.isNaN(points[i]))) context.moveTo(points[i], points[i + 1]);
    if (++drawn < POINTS_A_PATH || (down && lines.fill)) continue;
    finish(context, lines);
    context.beginPath();
    if (down) context.moveTo(points[i], points[i + 1]);
    drawn = 0;
  }
  finish(context, lines);
}

function paintPhoto(context: Context, { source, opacity, grey, x, y, width, height }: Photo): void {
  const image = decodedPicture(source);
  if (!image) return;
  context.imageSmoothingEnabled = true;
  context.globalAlpha = opacity;
  context.filter = grey ? 'grayscale()' : 'none';
  context.drawImage(image, x, y, width, height);
  context.globalAlpha = 1;
  context.filter = 'none';
}

function paintMarks(context: Context, marks: Marks): void {
  const { centres, radius, shape } = marks;
  for (let i = 0; i < centres.length; i += 2) {
    const [x, y] = [centres[i], centres[i + 1]];
    if (radius <= 2 && !marks.stroke) {
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      continue;
    }
    context.beginPath();
    if (shape === 'circle') context.arc(x, y, radius, 0, 2 * Math.PI);
    else context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius * 0.36);
    finish(context, marks);
  }
}

let lastFont = '';

function paintText(context: Context, { x, y: middle, text, size, bold, colour, align, halo }: Text): void {
  const y = middle + size * MIDDLE_TO_BASELINE;
  const font = `${bold ? 600 : 400} ${size}px ${FONT_FAMILY}`;
  // Setting a font is slow even when it is the same one.
  if (font !== lastFont) context.font = lastFont = font;
  context.textAlign = align;
  if (halo) {
    context.setLineDash([]);
    context.strokeStyle = halo;
    context.lineWidth = 4;
    context.strokeText(text, x, y);
  }
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

const canvases = new WeakMap<Bitmap, { canvas: OffscreenCanvas; version: number }>();

function paintPicture(context: Context, { x, y, width, height, bitmap }: Picture): void {
  const held = canvases.get(bitmap) ?? {
    canvas: new OffscreenCanvas(bitmap.width, bitmap.height),
    version: -1,
  };
  canvases.set(bitmap, held);
  if (held.version !== bitmap.version) {
    const image = new ImageData(new Uint8ClampedArray(bitmap.pixels.buffer), bitmap.width);
    held.canvas.getContext('2d')!.putImageData(image, 0, 0);
    held.version = bitmap.version;
  }
  // Edges on whole device pixels leave no seam between tiles.
  const ratio = context.getCanvas().getPixelRatio();
  const [left, top, right, bottom] = [x, y, x + width, y + height].map(
    (edge) => Math.round(edge * ratio) / ratio,
  );
  context.imageSmoothingEnabled = width * ratio < bitmap.width;
  context.drawImage(held.canvas, left, top, right - left, bottom - top);
}
