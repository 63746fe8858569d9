import { readFile, stat } from 'node:fs/promises';
import { readMap, type Opened, type ReadOptions } from '#shared/formats/catalogue';
import { checkFileSize } from '#shared/formats/text';
import { Problem } from '#shared/locales/problem';

export async function readBytes(path: string): Promise<Uint8Array> {
  const file = await stat(path);
  if (file.isDirectory()) throw new Problem('system.folder');
  checkFileSize(file.size);
  return readFile(path);
}

export async function readMapFile(path: string, options?: ReadOptions): Promise<Opened> {
  return readMap(path, await readBytes(path), options);
}
