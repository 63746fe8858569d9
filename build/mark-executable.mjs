// npx marks the command as executable only when it first links it, and every build writes a new file.
import { chmodSync } from 'node:fs';

chmodSync(new URL('../out/main/cli.cjs', import.meta.url), 0o755);
