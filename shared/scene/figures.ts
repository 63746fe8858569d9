import type { Box, Point, Size } from './view';

export interface Paint {
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  dash?: number[];
}

/** Polylines as x, y, x, y…, with a pair of NaN between one and the next. Filled ones are closed. */
export interface Lines extends Paint {
  kind: 'lines';
  points: number[];
}

export type Shape = 'circle' | 'square';

/** Many marks of one size. */
export interface Marks extends Paint {
  kind: 'marks';
  shape: Shape;
  radius: number;
  centres: number[];
}

export interface Rectangle extends Paint, Box {
  kind: 'rectangle';
  corner?: number;
}

/** `y` is the middle of the line. The halo is an outline that keeps what lies behind away from the letters. */
export interface Text extends Point {
  kind: 'text';
  text: string;
  size: number;
  bold?: boolean;
  colour: string;
  align: 'left' | 'center' | 'right';
  halo?: string;
}

/** As a share of the size of the letters. */
export const MIDDLE_TO_BASELINE = 0.35;

/** RGBA pixels. The same object is drawn again with a higher version when they change. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Int32Array<ArrayBuffer>;
  version: number;
}

export interface Picture extends Box {
  kind: 'picture';
  bitmap: Bitmap;
}

/** A picture from a file, as a `data:` URL. */
export interface Photo extends Box {
  kind: 'photo';
  source: string;
  opacity: number;
  grey?: boolean;
}

/** What a painter draws, in screen pixels, first to last. */
export type Figure = Lines | Marks | Rectangle | Text | Picture | Photo;

/** A picture that is whole in itself, such as a chart. */
export interface Drawing extends Size {
  figures: Figure[];
}

export function polyline(points: Point[], into: number[] = []): number[] {
  if (into.length > 0) into.push(NaN, NaN);
  for (const { x, y } of points) into.push(x, y);
  return into;
}

export function mark(shape: Shape, { x, y }: Point, radius: number, paint: Paint): Marks {
  return { kind: 'marks', shape, radius, centres: [x, y], ...paint };
}

const ASCII_EMS = Array.from({ length: 128 }, (_, code) => {
  const letter = String.fromCharCode(code);
  if (/[ .,:;'|!ijlI()]/.test(letter)) return 0.29;
  if (/[frt1]/.test(letter)) return 0.42;
  if (/[mwMW@%]/.test(letter)) return 0.9;
  return /[A-Z=+]/.test(letter) ? 0.69 : 0.61;
});

/** Close to Inter's own widths, and the same with or without a display. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const letter of text) ems += ASCII_EMS[letter.charCodeAt(0)] ?? (letter >= '\u2e80' ? 1 : 0.63);
  return ems * size;
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

export function cutToFit(text: string, size: number, width: number): string {
  let cut = shortened(text, 200);
  for (let most = [...cut].length - 1; most > 1 && textWidth(cut, size) > width; most--)
    cut = shortened(text, most);
  return cut;
}
