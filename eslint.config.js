import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (message, ...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', '.cache']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' } },
  {
    files: ['{shared,electron,renderer}/**/*.ts'],
    ignores: ['**/*.test.ts', '*/testing/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['shared/**'],
    ignores: ['**/*.test.ts', '*/testing/**'],
    rules: forbid(
      'shared/ runs anywhere.',
      'node:*',
      'electron',
      'svelte',
      'konva',
      '**/electron/**',
      '**/renderer/**',
    ),
  },
  { files: ['electron/**'], rules: forbid('electron/ shares code through shared/.', '**/renderer/**') },
  {
    files: ['renderer/**'],
    rules: forbid('renderer/ shares code through shared/.', 'node:*', 'electron', '**/electron/**'),
  },
);
