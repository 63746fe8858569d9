/** `#rrggbb` as one opaque pixel of a little-endian RGBA buffer. */
export function pixelOf(colour: string): number {
  const rgb = parseInt(colour.slice(1, 7), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** The even mix of two pixels. */
export function blend(a: number, b: number): number {
  return (((a & 0xfefefe) + (b & 0xfefefe)) >> 1) | 0xff000000;
}
