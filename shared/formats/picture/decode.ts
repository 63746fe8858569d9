import { Problem } from '../../locales/problem';
import type { Pixels } from './pixels';

type Decoder = (bytes: Uint8Array) => Pixels;

const KINDS: { kind: string; signature: RegExp; load(): Promise<Decoder> }[] = [
  { kind: 'PNG', signature: /^\x89PNG/, load: async () => (await import('./png')).decodePng },
  { kind: 'JPEG', signature: /^\xff\xd8/, load: async () => (await import('./jpeg')).decodeJpeg },
  { kind: 'PGM', signature: /^P[25]/, load: async () => (await import('./pgm')).decodePgm },
];

/** The first bytes tell the kind, since a picture's extension is often wrong. */
export async function decodePicture(name: string, bytes: Uint8Array): Promise<Pixels> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const found = KINDS.find(({ signature }) => signature.test(start));
  if (!found) throw new Problem('picture.foreign', { name });
  const decode = await found.load();
  try {
    return decode(bytes);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('picture.damaged', { name, kind: found.kind });
  }
}
