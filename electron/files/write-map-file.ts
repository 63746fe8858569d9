import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeMap } from '#shared/formats/catalogue';
import { Problem } from '#shared/locales/problem';
import type { Message } from '#shared/locales/translate';
import type { MapDocument } from '#shared/maps/document';
import { writeWhole } from './write-whole';

/** Returns what the format could not hold. */
export async function writeMapFile(path: string, document: MapDocument): Promise<Message[]> {
  const { text, notes, beside = [] } = await writeMap(path, document);
  const others = beside.map((file) => ({ ...file, path: join(dirname(path), file.name) }));
  // Whoever replaces a map has agreed to replace its other files, and nobody else has.
  const inTheWay = others.find(
    (file) => existsSync(file.path) && !readFileSync(file.path).equals(file.bytes),
  );
  if (inTheWay && !existsSync(path)) throw new Problem('file.inTheWay', { name: inTheWay.name });
  for (const file of others) await writeWhole(file.path, file.bytes);
  await writeWhole(path, text);
  return notes;
}
