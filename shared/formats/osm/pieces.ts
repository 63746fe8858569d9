import { Gunzip } from 'fflate';
import { Problem } from '../../locales/problem';
import { MAX_FILE_BYTES } from '../../maps/limits';
import type { Input } from '../format';
import { Checksums } from './checksums';

/** Deflate packs at most this many bytes into one. */
const BEST_RATIO = 1032;
/** Small, so that no piece unpacks to more than a few megabytes. */
const PACKED_PIECE = 1 << 13;
const PLAIN_PIECE = 1 << 17;

type Piece = [bytes: Uint8Array, shareRead: number];

function isPacked(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The text of a file, packed or not, without ever holding all of it. */
export function* textPieces(input: Input): Generator<string> {
  const { bytes, progress } = input;
  if (bytes.length === 0) return yield input.text;
  if (isPacked(bytes)) checkUnpackedSize(bytes);

  const decoder = new TextDecoder('utf-8', { fatal: true });
  let percent = 0;
  for (const [piece, share] of isPacked(bytes)
    ? unpack(bytes, new Checksums(bytes))
    : cut(bytes, PLAIN_PIECE)) {
    let text: string;
    try {
      text = decoder.decode(piece, { stream: true });
    } catch {
      throw new Problem('file.encoding');
    }
    if (text.includes('\0')) throw new Problem('file.encoding');
    yield text;
    if (Math.floor(share * 100) > percent) progress((percent = Math.floor(share * 100)) / 100);
  }
}

function* cut(bytes: Uint8Array, size: number): Generator<Piece> {
  for (let at = 0; at < bytes.length; at += size)
    yield [bytes.subarray(at, at + size), Math.min(1, (at + size) / bytes.length)];
}

function* unpack(bytes: Uint8Array, checksums?: Checksums): Generator<Piece> {
  const ready: Uint8Array[] = [];
  const gunzip = new Gunzip((piece) => {
    checksums?.add(piece);
    ready.push(piece);
  });
  gunzip.onmember = (start) => checksums?.endMember(start);
  for (const [packed, share] of cut(bytes, PACKED_PIECE)) {
    try {
      gunzip.push(packed, share === 1);
      if (share === 1) checksums?.endMember(bytes.length);
    } catch {
      throw new Problem('osm.archive');
    }
    for (const piece of ready.splice(0)) yield [piece, share];
  }
}

/**
 * Unpacking is many times quicker than parsing, so the size is counted first. The size that ends an
 * archive saves most of the counting, but only where the rate so far bears it out: it is noise in a
 * truncated file. Nor can it clear a file, since it wraps at 4 GB and covers only the last member.
 */
function checkUnpackedSize(bytes: Uint8Array): void {
  if (bytes.length * BEST_RATIO <= MAX_FILE_BYTES) return;
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  let size = 0;
  for (const [piece, share] of unpack(bytes)) {
    size += piece.length;
    if (size > MAX_FILE_BYTES || (stated > MAX_FILE_BYTES && size / share > MAX_FILE_BYTES))
      throw new Problem('osm.unpacksTooLarge');
  }
}
