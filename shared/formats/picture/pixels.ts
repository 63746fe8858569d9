import { Problem } from '../../locales/problem';
import { MAX_CELLS } from '../../maps/limits';

/** Sixteen bits keep a 16-bit picture, and the mean of three 8-bit channels, on the right side of a threshold. */
export const WHITE = 65_535;
export const OPAQUE = 255;

/** Row by row from the top left. */
export interface Pixels {
  width: number;
  height: number;
  /** The mean of red, green and blue, from 0 to WHITE. */
  shades: Uint16Array;
  /** From 0 to OPAQUE; null where the picture has no transparency. */
  alphas: Uint8Array | null;
}

export function checkPictureSize(width: number, height: number): void {
  if (width * height > MAX_CELLS) throw new Problem('picture.tooLarge', { width, height });
  if (!(width * height > 0)) throw new RangeError('The picture has no size');
}
