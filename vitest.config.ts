import { basename, resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

const SUFFIX = '?nodeWorker';

/** electron-vite's `?nodeWorker` works only in a build. This bundles the worker, so that tests start real threads. */
const nodeWorker: Plugin = {
  name: 'node-worker',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return;
    const entry = id.slice(0, -SUFFIX.length);
    const outDir = resolve(import.meta.dirname, '.cache/workers', basename(entry, '.ts'));
    await build({
      configFile: false,
      logLevel: 'warn',
      build: {
        ssr: entry,
        outDir,
        target: 'node20',
        rolldownOptions: { output: { entryFileNames: 'worker.mjs' } },
      },
    });
    return `import { Worker } from 'node:worker_threads';
      export default (options) => new Worker(${JSON.stringify(resolve(outDir, 'worker.mjs'))}, options);`;
  },
};

export default defineConfig({
  plugins: [nodeWorker],
  test: { include: ['{shared,electron,renderer,build}/**/*.test.{ts,mjs}'], testTimeout: 60_000 },
});
