// Runs a TypeScript script, bundled as the app is, so that a benchmark times the code that ships.
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [script] = process.argv.splice(2, 1);
const outDir = resolve(import.meta.dirname, '../.cache', basename(script, '.ts'));
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: script,
    outDir,
    emptyOutDir: true,
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'script.mjs' } },
  },
});
process.argv[1] = resolve(outDir, 'script.mjs');
await import(pathToFileURL(process.argv[1]).href);
