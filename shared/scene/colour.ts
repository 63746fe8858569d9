/** `#rrggbb` as one opaque pixel of a little-endian RGBA buffer. */
export function pixelOf(colour: string): number {
  const rgb = parseInt(colour.slice(1, 7), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** The even mix of two pixels. */
export function blend(a: number, b: number): number {
  return (((a & 0xfefefe) + (b & 0xfefefe)) >> 1) | 0xff000000;
}

/** The colour this share of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}
