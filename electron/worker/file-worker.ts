import { parentPort } from 'node:worker_threads';
import { suggestEnds } from '#shared/analysis/suggest-ends';
import { readPastedMap, type Opened } from '#shared/formats/catalogue';
import type { LayoutId } from '#shared/layout/arrange';
import { describeError } from '#shared/locales/problem';
import { translator, type Language } from '#shared/locales/translate';
import type { Recipe } from '#shared/maps/generators/catalogue';
import type { Graph } from '#shared/maps/graph';
import { readMapFile } from '../files/read-map-file';
import { writeMapFile } from '../files/write-map-file';

function readyToRun(opened: Opened): Opened {
  const { document, format, notes } = opened;
  const query = format === 'pathlab' ? document.query : suggestEnds(document);
  if (JSON.stringify(query) !== JSON.stringify(document.query)) notes.push({ key: 'open.endsSuggested' });
  document.query = query;
  return opened;
}

const JOBS = {
  read: async (path: string) => readyToRun(await readMapFile(path)),
  readPasted: async (title: string, text: string) => readyToRun(await readPastedMap(title, text)),
  write: writeMapFile,
  async generate(recipe: Recipe, language: Language) {
    const { generate } = await import('#shared/maps/generators/catalogue');
    return generate(recipe, translator(language));
  },
  async arrange(graph: Graph, layout: LayoutId, start: number | null) {
    const { arranged } = await import('#shared/layout/arrange');
    return arranged(graph, layout, start);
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
