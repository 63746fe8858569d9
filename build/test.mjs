import { ensureNpmPackages } from './npm-packages.mjs';
import { npm } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureSystemPackages, offerChromium } from './system-packages.mjs';

ensureNpmPackages();
ensureSystemPackages(ensureRuntime());
offerChromium();
for (const script of ['lint', 'types', 'build', 'test:unit', 'test:e2e']) npm('run', script);
