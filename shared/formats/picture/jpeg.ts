import { decode } from 'jpeg-js';
import { MAX_CELLS } from '../../maps/limits';
import { checkPictureSize, WHITE, type Pixels } from './pixels';

const EXIF_MARKER = 0xe1;
const EXIF_NAME = 0x45786966;
const ORIENTATION_TAG = 0x112;
/** Baseline, extended and progressive. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];

export function decodeJpeg(bytes: Uint8Array): Pixels {
  const orientation = readHeader(bytes);
  const { width, height, data } = decode(bytes, {
    useTArray: true,
    formatAsRGBA: false,
    maxResolutionInMP: MAX_CELLS / 1e6,
    maxMemoryUsageInMB: 2048,
  });
  // A camera stores what its sensor saw, and says how to mirror and transpose it.
  const mirrorX = [2, 3, 7, 8].includes(orientation);
  const mirrorY = [3, 4, 6, 7].includes(orientation);
  const transpose = [5, 6, 7, 8].includes(orientation);
  const shades = new Uint16Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const v = mirrorY ? height - 1 - y : y;
    for (let x = 0; x < width; x++, at += 3) {
      const u = mirrorX ? width - 1 - x : x;
      const sum = data[at] + data[at + 1] + data[at + 2];
      shades[transpose ? u * height + v : v * width + u] = Math.round((sum * WHITE) / 765);
    }
  }
  return { width: transpose ? height : width, height: transpose ? width : height, shades, alphas: null };
}

/** Checks the size before the decoder allocates for it, and returns the Exif orientation. */
function readHeader(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let orientation = 1;
  let at = 2;
  while (!FRAME_MARKERS.includes(view.getUint8(at + 1))) {
    const marker = bytes[at + 1];
    if (marker === EXIF_MARKER && view.getUint32(at + 4) === EXIF_NAME)
      orientation = orientationIn(view, at + 10);
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
  checkPictureSize(width, height);
  // Each block of 8 × 8 pixels takes at least a bit.
  if (bytes.length * 8 < (width * height) / 64) throw new RangeError('The data is too short');
  return orientation;
}

function orientationIn(view: DataView, tiff: number): number {
  const littleEndian = view.getUint8(tiff) === 0x49;
  const directory = tiff + view.getUint32(tiff + 4, littleEndian);
  for (let entry = 0; entry < view.getUint16(directory, littleEndian); entry++) {
    const at = directory + 2 + 12 * entry;
    if (view.getUint16(at, littleEndian) === ORIENTATION_TAG) return view.getUint16(at + 8, littleEndian);
  }
  return 1;
}
