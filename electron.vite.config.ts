import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// CommonJS starts faster than ES modules on Node 20, and a sandboxed preload can be nothing else.
const output = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
  // `require` is quicker than starting the loader of ES modules.
  dynamicImportInCjs: false,
} as const;
// build/licences.mjs merges the three lists.
const license = { fileName: 'licences.json' };

export default defineConfig({
  main: {
    // Not minified: that gains little, and would spoil the stacks in error reports.
    build: {
      target: 'node20',
      license,
      rolldownOptions: {
        input: {
          index: 'electron/main/index.ts',
          cli: 'electron/cli/index.ts',
        },
        output,
      },
    },
  },
  preload: {
    build: { license, rolldownOptions: { input: { index: 'electron/preload/index.ts' }, output } },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      license,
      chunkSizeWarningLimit: 2000,
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html', checks: { bundlerTimings: false } },
    },
  },
});
