import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve, win32 } from 'node:path';
import { readMap, type Opened, type ReadOptions } from '#shared/formats/catalogue';
import { splitFileName } from '#shared/formats/file-name';
import { checkFileSize } from '#shared/formats/text';
import { Problem } from '#shared/locales/problem';

export interface FileOptions extends Omit<ReadOptions, 'second' | 'beside'> {
  secondPath?: string;
}

export async function readBytes(path: string): Promise<Uint8Array> {
  const file = await stat(path);
  if (file.isDirectory()) throw new Problem('system.folder');
  checkFileSize(file.size);
  return readFile(path);
}

/** `companions` are the paths of the other files that were read. */
export async function readMapFile(
  path: string,
  { secondPath, ...options }: FileOptions = {},
): Promise<Opened & { companions: string[] }> {
  const companions = secondPath ? [secondPath] : [];
  const beside = async (named: string): Promise<Uint8Array | null> => {
    // An absolute path was written on another machine, and on Windows could name one.
    const relative = win32.parse(named).root ? [] : [named.replaceAll('\\', '/')];
    for (const candidate of [...relative, splitFileName(named).base]) {
      const found = resolve(dirname(path), candidate);
      if (!(await stat(found).catch(() => null))?.isFile()) continue;
      companions.push(found);
      return readBytes(found);
    }
    return null;
  };
  const second = secondPath
    ? { name: splitFileName(secondPath).base, bytes: await readBytes(secondPath) }
    : null;
  return { ...(await readMap(path, await readBytes(path), { ...options, second, beside })), companions };
}
