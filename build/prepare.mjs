// An install from a git URL runs this script and no other. So do `npm ci` and `npx pathlab`, which need no second build.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root } from './run.mjs';

if (!existsSync(join(root, 'out/licences.txt'))) npm('run', 'build');
