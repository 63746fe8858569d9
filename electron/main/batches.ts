import { availableParallelism } from 'node:os';
import { dialog } from 'electron';
import { keepWholeQueries, type BatchResults } from '#shared/batch/batch';
import type { Calls } from '#shared/ipc/contract';
import { runBatch } from '../batch/run-batch';
import { kept } from './documents';
import { fileJob, whileBusy } from './file-jobs';
import { t } from './preferences';
import { mainWindow } from './window';

/** Each thread holds a map's search state and tables of its own. */
const MOST_THREADS = 8;

export async function batchOn(
  ...[id, searches, random]: Parameters<Calls['runBatch']>
): Promise<BatchResults | null> {
  const filters = [{ name: t('batch.scenario'), extensions: ['scen'] }];
  const [path] = random
    ? []
    : (
        await dialog.showOpenDialog(mainWindow(), {
          title: t('batch.scenario'),
          properties: ['openFile'],
          filters,
        })
      ).filePaths;
  if (!random && !path) return null;
  // The user may go on editing while it runs.
  const { map, source } = structuredClone(kept(id).document);
  return whileBusy({ key: 'batch.busy' }, { key: 'batch.failed' }, async (signal, progress) => {
    const queries = await (random
      ? fileJob('randomQueries', [map, random.count, random.seed], signal)
      : fileJob('scenarioQueries', [map, path, source?.file], signal));
    const threads = Math.min(availableParallelism(), MOST_THREADS);
    const results = await runBatch({
      map,
      queries,
      searches,
      threads,
      signal,
      progress: (done, total) => progress(done / total),
    });
    keepWholeQueries(results);
    return results;
  });
}
