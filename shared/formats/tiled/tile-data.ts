import { decompress } from 'fzstd';
import { Problem } from '../../locales/problem';
import { inflateExactly } from '../picture/inflate';
import { excerpt } from '../text';
import type { Chunk, SavedLayer } from './schema';

/** The top four bits of a tile's id flip or turn its picture, which leaves it in the same cell. */
export const ID_BITS = 0x0fffffff;

/** A rectangle of tile ids, row by row; 0 is no tile. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  gids: Uint32Array;
}

export function decodeChunk(layer: SavedLayer, { x, y, width, height, data, line }: Chunk): Patch {
  try {
    const count = width * height;
    const gids =
      typeof data !== 'string'
        ? fromList(data, count)
        : layer.encoding === 'base64'
          ? fromBase64(data, layer.compression, count)
          : fromCsv(data, count);
    return { x, y, width, height, gids };
  } catch {
    const values = { name: excerpt(layer.name), width, height };
    throw line === undefined
      ? new Problem('tiled.data', values)
      : new Problem('tiled.dataAt', { ...values, line });
  }
}

function demand(condition: boolean): void {
  if (!condition) throw new RangeError('The layer’s data is damaged');
}

function fromList(values: unknown[], count: number): Uint32Array {
  demand(
    values.length === count && values.every((value) => typeof value === 'number' && value === value >>> 0),
  );
  return new Uint32Array(values as number[]).map((gid) => gid & ID_BITS);
}

function fromCsv(text: string, count: number): Uint32Array {
  demand(text.length >= count && !/[^\d\s,]/.test(text));
  const gids = new Uint32Array(count);
  let found = 0;
  for (const [digits] of text.matchAll(/\d+/g)) {
    demand(Number(digits) < 2 ** 32);
    gids[found++] = Number(digits) & ID_BITS;
  }
  demand(found === count);
  return gids;
}

function fromBase64(text: string, compression: SavedLayer['compression'], count: number): Uint32Array {
  const letters = atob(text);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < packed.length; at++) packed[at] = letters.charCodeAt(at);

  const size = 4 * count;
  if (compression === '') demand(packed.length === size);
  if (compression === 'zstd') demand(zstdSize(packed) === size);
  const bytes = compression === '' ? packed : new Uint8Array(size);
  if (compression === 'zstd') decompress(packed, bytes);
  else if (compression !== '') inflateExactly([packed], size, (piece, at) => bytes.set(piece, at));

  const view = new DataView(bytes.buffer);
  const gids = new Uint32Array(bytes.buffer);
  for (let at = 0; at < count; at++) gids[at] = view.getUint32(4 * at, true) & ID_BITS;
  return gids;
}

/** The size in the frame's header (RFC 8878), or 0. Unpacking into a fixed buffer does not report one. */
function zstdSize(frame: Uint8Array): number {
  const descriptor = frame[4];
  const singleSegment = (descriptor >> 5) & 1;
  const length = [singleSegment, 2, 4, 8][descriptor >> 6];
  const start = 6 - singleSegment + [0, 1, 2, 4][descriptor & 3];
  const value = frame.subarray(start, start + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  return length === 2 ? value + 256 : value;
}
