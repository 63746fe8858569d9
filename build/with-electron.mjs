// Runs a program with a display, and with PATHLAB_ELECTRON set to an Electron executable.
// No shell is involved, so on Windows name `node` and a script, not an npm `.cmd` shim.
import { hasDisplay } from './display.mjs';
import { fail, run } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureSystemPackages } from './system-packages.mjs';

const [command, ...args] = process.argv.slice(2);
if (!command) fail('Usage: node build/with-electron.mjs COMMAND [ARGUMENT...]');

const electron = ensureRuntime();
ensureSystemPackages(electron);

const env = { ...process.env, PATHLAB_ELECTRON: electron };
if (hasDisplay) run(command, args, { env });
else run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', command, ...args], { env });
