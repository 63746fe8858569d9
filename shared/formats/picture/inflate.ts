import { Decompress } from 'fflate';

/** Deflate packs at most 1032 bytes into one, so a piece overshoots by 17 MB at worst. */
const PIECE = 16_384;

/** Unpacks zlib or gzip data. Throws as soon as it is seen to be damaged, or not to hold `size` bytes. */
export function inflateExactly(
  parts: Uint8Array[],
  size: number,
  take: (bytes: Uint8Array, at: number) => void = () => {},
): void {
  let length = 0;
  const stream = new Decompress((bytes) => {
    if (length + bytes.length > size) throw new RangeError('The data is too long');
    take(bytes, length);
    length += bytes.length;
  });
  for (const part of parts)
    for (let at = 0; at < part.length; at += PIECE) stream.push(part.subarray(at, at + PIECE));
  stream.push(new Uint8Array(), true);
  if (length < size) throw new RangeError('The data is too short');
}
