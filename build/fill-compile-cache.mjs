// The first run decides which functions the command line's compile cache holds, so make it a search.
import { join } from 'node:path';
import { root, run } from './run.mjs';

run(process.execPath, [join(root, 'out/main/cli.cjs'), 'solve', 'romania'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
