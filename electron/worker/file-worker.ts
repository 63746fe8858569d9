import { parentPort } from 'node:worker_threads';
import { writeFile } from 'atomically';
import { readPastedMap, writeMap } from '#shared/formats/catalogue';
import { describeError } from '#shared/locales/problem';
import type { MapDocument } from '#shared/maps/document';
import { readMapFile } from '../files/read-map-file';

const JOBS = {
  read: (path: string) => readMapFile(path),
  readPasted: readPastedMap,
  async write(path: string, document: MapDocument) {
    const { text, notes } = await writeMap(path, document);
    await writeFile(path, text);
    return notes;
  },
};

export type FileJobs = typeof JOBS;

// One job to a thread, so that ending the thread is all it takes to cancel.
parentPort!.once('message', async ({ name, args }: { name: keyof FileJobs; args: never[] }) => {
  try {
    parentPort!.postMessage({ value: await (JOBS[name] as (...args: never[]) => unknown)(...args) });
  } catch (error) {
    parentPort!.postMessage({ problem: describeError(error) });
  }
});
