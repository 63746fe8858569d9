import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Problem } from '#shared/locales/problem';
import { Failure } from './failure';
import { EXIT, type Terminal } from './terminal';

export function addOpenApp(program: Command, terminal: Terminal): void {
  program
    .argument('[FILE...]', terminal.t('cli.files'))
    .action((files: string[]) => openApp(terminal, files));
}

async function openApp(terminal: Terminal, files: string[]): Promise<void> {
  // A mistyped subcommand arrives here as a file.
  const missing = files.find((file) => !existsSync(file));
  if (missing !== undefined) throw new Failure(missing, new Problem('cli.noFileOrCommand'));
  // Editors built on Electron set this in their terminals, and it would start Node in place of the app.
  const env: NodeJS.ProcessEnv = { ...terminal.streams.env, ELECTRON_RUN_AS_NODE: undefined };
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    throw new Problem('cli.noDisplay');

  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [resolve(__dirname, '../..'), ...flags, ...files.map((file) => resolve(file))];
  try {
    const electron = env.PATHLAB_ELECTRON || (createRequire(__filename)('electron') as string);
    const [status] = await once(spawn(electron, args, { env, stdio: 'inherit' }), 'exit');
    terminal.status = (status as number | null) ?? EXIT.unsolved;
  } catch (error) {
    throw new Problem('cli.noElectron', { detail: (error as Error).message.split('\n')[0] });
  }
}
