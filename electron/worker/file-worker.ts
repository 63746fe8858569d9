import { parentPort } from 'node:worker_threads';
import { suggestEnds } from '#shared/analysis/suggest-ends';
import { randomQueries } from '#shared/batch/random-queries';
import { scenarioQueries } from '#shared/batch/scenario-queries';
import { readPastedMap, writeMap, type Opened } from '#shared/formats/catalogue';
import type { Choice, ChoiceValues } from '#shared/formats/choices';
import { readScenario } from '#shared/formats/movingai/scenario';
import type { LayoutId } from '#shared/layout/arrange';
import { describeError } from '#shared/locales/problem';
import { translator, type Language, type Message } from '#shared/locales/translate';
import type { AnyMap, MapDocument } from '#shared/maps/document';
import type { Recipe } from '#shared/maps/generators/catalogue';
import type { Graph } from '#shared/maps/graph';
import { Engine, finish } from '#shared/search/solve';
import { readBytes, readMapFile } from '../files/read-map-file';
import { writeMapFile } from '../files/write-map-file';

function readyToRun<T extends Opened>(opened: T): T {
  const { document, format, notes } = opened;
  const query = format === 'pathlab' ? document.query : suggestEnds(document);
  if (JSON.stringify(query) !== JSON.stringify(document.query)) notes.push({ key: 'read.endsSuggested' });
  document.query = query;
  return opened;
}

/** A file or pasted text, and how to read it. */
export interface Origin {
  path: string | null;
  secondPath?: string;
  pasted?: { title: string; text: string };
  choices: ChoiceValues;
}

export type Read = (Opened & { companions: string[] }) | { problem: Message; choices: Choice[] };

const PREVIEW_LETTERS = 3000;
let reported = 0;

function progress(share: number): void {
  if (share >= reported + 0.02) parentPort!.postMessage({ share: (reported = share) });
}

const JOBS = {
  async read({ path, secondPath, pasted, choices }: Origin): Promise<Read> {
    const asked: Choice[] = [];
    try {
      const options = { choices, asked, progress };
      return readyToRun(
        pasted
          ? { ...(await readPastedMap(pasted.title, pasted.text, options)), companions: [] }
          : await readMapFile(path!, { ...options, secondPath }),
      );
    } catch (error) {
      return { problem: describeError(error), choices: asked };
    }
  },
  async preview(fileName: string, document: MapDocument) {
    const { text, notes } = await writeMap(fileName, document);
    return { text: text.slice(0, PREVIEW_LETTERS), notes };
  },
  write: writeMapFile,
  randomQueries: (map: AnyMap, count: number, seed: number) =>
    finish(randomQueries(new Engine(map), count, seed)),
  scenarioQueries: async (map: AnyMap, path: string, mapFile?: string) =>
    scenarioQueries(map, readScenario(await readBytes(path)), mapFile),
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
