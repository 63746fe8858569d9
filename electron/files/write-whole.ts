import { accessSync, constants, existsSync } from 'node:fs';
import { writeFile } from 'atomically';

/** All or nothing. */
export async function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  // Renaming over a file would get round its being read-only.
  if (existsSync(path)) accessSync(path, constants.W_OK);
  await writeFile(path, contents);
}
