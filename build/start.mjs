import { hasDisplay } from './display.mjs';
import { ensureNpmPackages } from './npm-packages.mjs';
import { fail, npm, root, run } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureSystemPackages } from './system-packages.mjs';

ensureNpmPackages();
// Before the display is checked, because the terminal command needs the build too.
npm('run', 'build');
if (!hasDisplay) {
  fail(
    'There is no display to open the window on. Pathlab also runs in the terminal:\n\n  npx pathlab solve romania',
  );
}

const electron = ensureRuntime();
ensureSystemPackages(electron);

// Chromium refuses to start its sandbox as root.
const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
// npm moves to the checkout, but file arguments are relative to where the command was typed.
run(electron, [root, ...flags, ...process.argv.slice(2)], { cwd: process.env.INIT_CWD });
