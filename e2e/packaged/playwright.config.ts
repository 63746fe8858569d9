import { defineConfig } from '@playwright/test';
import ordinary from '../../playwright.config';

// Electron finds a preload script under a Chinese path only in a UTF-8 locale that is installed.
process.env.LC_ALL = 'C.UTF-8';

// The files are not named *.spec.ts, which keeps them out of the ordinary run.
export default defineConfig({ ...ordinary, testDir: '.', testMatch: '*.check.ts' });
