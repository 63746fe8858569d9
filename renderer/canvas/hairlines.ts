import { pixelOf } from '#shared/scene/colour';

let held: { image: ImageData; canvas: OffscreenCanvas } | null = null;

/**
 * Many thin lines as one transparent picture of the given size, smoothed as in Wu's algorithm. Without a GPU
 * this is several times quicker than stroking them.
 */
export function hairlines(
  points: ArrayLike<number>,
  colour: string,
  width: number,
  height: number,
  { a: ratio, e: left, f: top }: DOMMatrix,
): OffscreenCanvas {
  if (held?.image.width !== width || held.image.height !== height)
    held = { image: new ImageData(width, height), canvas: new OffscreenCanvas(width, height) };
  const { data } = held.image;
  new Int32Array(data.buffer).fill(pixelOf(colour) & 0xffffff);

  for (let i = 2; i < points.length; i += 2) {
    const dx = (points[i] - points[i - 2]) * ratio;
    const dy = (points[i + 1] - points[i - 1]) * ratio;
    if (Number.isNaN(dx)) continue;
    // u runs along the line's longer side, and v across it.
    const level = Math.abs(dx) >= Math.abs(dy);
    const from = (level ? dx : dy) < 0 ? i : i - 2;
    const u0 = points[level ? from : from + 1] * ratio + (level ? left : top) - 0.5;
    const v0 = points[level ? from + 1 : from] * ratio + (level ? top : left) - 0.5;
    const length = Math.abs(level ? dx : dy);
    const slope = (level ? dy / dx : dx / dy) || 0;
    const alongStride = level ? 4 : 4 * width;
    const acrossStride = level ? 4 * width : 4;
    const acrossEnd = (level ? height : width) - 1;
    const last = Math.min((level ? width : height) - 1, Math.floor(u0 + length));
    for (let u = Math.max(0, Math.ceil(u0)); u <= last; u++) {
      const v = v0 + (u - u0) * slope;
      if (v < 0 || v >= acrossEnd) continue;
      const share = ((v - (v | 0)) * 220) | 0;
      const alpha = u * alongStride + (v | 0) * acrossStride + 3;
      data[alpha] += 220 - share;
      data[alpha + acrossStride] += share;
    }
  }
  held.canvas.getContext('2d')!.putImageData(held.image, 0, 0);
  return held.canvas;
}
