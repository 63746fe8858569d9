#!/usr/bin/env node
// Starts the command line from V8's compiled code, because compiling takes longer than a small search.
// Node has its own cache only from version 22.
import { accessSync, constants, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Every build and install replaces this folder, so a cache is never older than its source.
const folder = join(__dirname, 'compiled');
const chunks = new Map<string, { exports: unknown }>();
const uncached = new Map<string, Script>();

/** `require`, for the bundle's chunks, which all lie in one folder. */
function load(id: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  if (!id.startsWith('./')) return require(id);
  const loaded = chunks.get(id);
  if (loaded) return loaded.exports;

  const filename = join(__dirname, id);
  const cache = join(folder, `${id}.${process.version}-${process.arch}`);
  const cachedData = readCache(cache);
  const source = readFileSync(filename, 'utf8').replace(/^#!/, '//');
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
  if (!cachedData || script.cachedDataRejected) uncached.set(cache, script);
  const chunk = { exports: {} };
  chunks.set(id, chunk);
  script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  return chunk.exports;
}

function readCache(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

// At the end, so that the cache also holds the functions that were compiled on their first call.
process.on('exit', () => {
  try {
    for (const [path, script] of uncached) {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      // V8 does not checksum its cache, so no other run may see half a file.
      writeFileSync(`${path}.${process.pid}`, script.createCachedData());
      renameSync(`${path}.${process.pid}`, path);
    }
  } catch {
    // A read-only install compiles on every run.
  }
});

load('./commands.cjs');
