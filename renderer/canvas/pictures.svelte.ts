import { SvelteMap } from 'svelte/reactivity';

const MOST = 4;
const decoded = new SvelteMap<string, HTMLImageElement>();

export async function decodePicture(source: string): Promise<HTMLImageElement> {
  const known = decoded.get(source);
  if (known) return known;
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  if (decoded.size >= MOST) decoded.delete(decoded.keys().next().value!);
  decoded.set(source, image);
  return image;
}

/** Undefined until it has been decoded. Whatever reads this is run again then. */
export function decodedPicture(source: string): HTMLImageElement | undefined {
  return decoded.get(source);
}
