import { strToU8 } from 'fflate';
import { checkPictureSize, WHITE, type Pixels } from './pixels';

const [TAB, LF, CR, SPACE, HASH, ZERO, TWO, NINE] = [...'\t\n\r #029'].map((letter) => letter.charCodeAt(0));

/** Netpbm's grey map, as text (P2) or bytes (P5). */
export function decodePgm(bytes: Uint8Array): Pixels {
  let at = 2;
  const number = (): number => {
    for (let comment = false; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === HASH) comment = true;
      else if (byte === LF || byte === CR) comment = false;
      else if (!comment && byte !== SPACE && byte !== TAB) break;
    }
    const start = at;
    let value = 0;
    while (bytes[at] >= ZERO && bytes[at] <= NINE) value = value * 10 + bytes[at++] - ZERO;
    if (at === start) throw new RangeError('A number is missing');
    return value;
  };
  const [width, height, most] = [number(), number(), number()];
  checkPictureSize(width, height);
  if (most < 1 || most > WHITE) throw new RangeError('The greatest value is out of range');

  const plain = bytes[1] === TWO;
  const wide = most > 255;
  const size = width * height * (plain || wide ? 2 : 1);
  if (bytes.length - at < size + (plain ? 0 : 1)) throw new RangeError('The data is too short');
  // One space or line end follows the header. Where that is CRLF, skipping one byte would shift every pixel.
  if (!plain) at += bytes[at] === CR && bytes[at + 1] === LF && bytes.length - at > size + 1 ? 2 : 1;
  const shades = new Uint16Array(width * height);
  for (let pixel = 0; pixel < shades.length; pixel++) {
    const value = plain ? number() : wide ? bytes[at++] * 256 + bytes[at++] : bytes[at++];
    if (value > most) throw new RangeError('A value is out of range');
    shades[pixel] = Math.round((value * WHITE) / most);
  }
  return { width, height, shades, alphas: null };
}

export function encodePgm(width: number, height: number, greyAt: (pixel: number) => number): Uint8Array {
  const header = strToU8(`P5\n${width} ${height}\n255\n`);
  const bytes = new Uint8Array(header.length + width * height);
  bytes.set(header);
  for (let pixel = 0; pixel < width * height; pixel++) bytes[header.length + pixel] = greyAt(pixel);
  return bytes;
}
