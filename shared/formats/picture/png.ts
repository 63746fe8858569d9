import { decode, type DecodedPng } from 'fast-png';
import { Problem } from '../../locales/problem';
import { MAX_FILE_BYTES } from '../../maps/limits';
import { inflateExactly } from './inflate';
import { checkPictureSize, OPAQUE, WHITE, type Pixels } from './pixels';

const SIGNATURE_LENGTH = 8;
/** By colour type. */
const CHANNELS = [1, NaN, 3, 1, 2, NaN, 4];
/** Each pass's first column and row, and its steps. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function decodePng(bytes: Uint8Array): Pixels {
  return toPixels(decode(vetted(bytes), { checkCrc: true }));
}

/**
 * The file with only the chunks that make up its pixels. The decoder unpacks without limit, colour profiles
 * too, and pads data that ends early, so the data is first measured against the header.
 */
function vetted(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const typeAt = (at: number): string => String.fromCharCode(...bytes.subarray(at + 4, at + 8));
  if (typeAt(SIGNATURE_LENGTH) !== 'IHDR') throw new RangeError('The header is missing');
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  checkPictureSize(width, height);
  const [depth, colourType, , , interlaced] = bytes.subarray(24, 29);
  // fast-png gives wrong pixels for these.
  if (interlaced && depth < 8) throw new Problem('picture.interlaced');

  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, SIGNATURE_LENGTH));
  const data: Uint8Array[] = [];
  let length = SIGNATURE_LENGTH;
  for (let at = SIGNATURE_LENGTH, type = ''; type !== 'IEND';) {
    const chunk = bytes.subarray(at, at + view.getUint32(at) + 12);
    type = typeAt(at);
    if (type === 'IDAT') data.push(chunk.subarray(8, -4));
    if (at === SIGNATURE_LENGTH || ['PLTE', 'tRNS', 'IDAT', 'IEND'].includes(type)) {
      kept.set(chunk, length);
      length += chunk.length;
    }
    at += chunk.length;
  }

  let size = 0;
  for (const [x, y, dx, dy] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const rowBytes = Math.ceil((Math.ceil((width - x) / dx) * CHANNELS[colourType] * depth) / 8);
    if (rowBytes > 0) size += (1 + rowBytes) * Math.ceil((height - y) / dy);
  }
  if (size > MAX_FILE_BYTES) throw new Problem('limit.bytes');
  inflateExactly(data, size);
  return kept.subarray(0, length);
}

function toPixels({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Pixels {
  const most = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  // A colour picture may carry a palette too, as a mere suggestion.
  const indexed = channels === 1 ? palette : undefined;
  const hasAlpha = channels % 2 === 0;
  const shades = new Uint16Array(width * height);
  const alphas = hasAlpha || transparency || indexed?.[0].length === 4 ? new Uint8Array(shades.length) : null;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const at = pixel * channels;
      const bit = x * depth;
      const red = depth < 8 ? (data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & most : data[at];
      if (indexed) {
        const colour = indexed[red];
        shades[pixel] = Math.round(((colour[0] + colour[1] + colour[2]) * WHITE) / 765);
        if (alphas) alphas[pixel] = colour[3];
        continue;
      }
      const green = channels < 3 ? red : data[at + 1];
      const blue = channels < 3 ? red : data[at + 2];
      shades[pixel] = Math.round(((red + green + blue) * WHITE) / (3 * most));
      if (!alphas) continue;
      if (hasAlpha) alphas[pixel] = (data[at + channels - 1] * OPAQUE) / most;
      else {
        const key = transparency!;
        const clear = red === key[0] && (channels < 3 || (green === key[1] && blue === key[2]));
        alphas[pixel] = clear ? 0 : OPAQUE;
      }
    }
  }
  return { width, height, shades, alphas };
}
