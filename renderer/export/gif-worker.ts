import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';

/** First a sample of all the colours, then each frame, then null. Each is answered; the last with the file. */
export type GifMessage = { sample: Uint8ClampedArray } | { image: ImageData; ms: number } | null;

const UNCHANGED = 255;
const KEEP_FRAME = 1;

const gif = GIFEncoder();
let palette: number[][] = [];
let before: Int32Array | null = null;
/** By 24-bit colour: its index + 1. Flat colours must come out exactly, which gifenc's own 16-bit table does not give. */
const known = new Uint8Array(2 ** 24);

function addFrame({ data, width, height }: ImageData, delay: number): void {
  const pixels = new Int32Array(data.buffer);
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (let i = 0; i < pixels.length; i++) {
    if (before && before[i] === pixels[i]) continue;
    const rgb = pixels[i] & 0xffffff;
    indices[i] =
      (known[rgb] ||= 1 + nearestColorIndex(palette, [rgb & 255, (rgb >> 8) & 255, rgb >> 16])) - 1;
  }
  const table = before ? undefined : Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]);
  gif.writeFrame(indices, width, height, {
    palette: table,
    delay,
    transparent: before !== null,
    transparentIndex: UNCHANGED,
    dispose: KEEP_FRAME,
  });
  before = pixels;
}

onmessage = ({ data }: MessageEvent<GifMessage>) => {
  if (data === null) gif.finish();
  else if ('sample' in data) palette = quantize(data.sample, UNCHANGED);
  else addFrame(data.image, data.ms);
  postMessage(data === null ? gif.bytes() : null);
};
