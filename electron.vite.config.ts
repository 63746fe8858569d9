import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// CommonJS starts faster than ES modules on Node 20, and a sandboxed preload can be nothing else.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

export default defineConfig({
  main: {
    build: {
      target: 'node20',
      rolldownOptions: { input: { index: 'electron/main/index.ts', cli: 'electron/cli/index.ts' }, output },
    },
  },
  preload: {
    build: { rolldownOptions: { input: { index: 'electron/preload/index.ts' }, output } },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      chunkSizeWarningLimit: 2000,
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html', checks: { bundlerTimings: false } },
    },
  },
});
