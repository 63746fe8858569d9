import { _electron, type ElectronApplication, type Page } from '@playwright/test';

interface LaunchOptions {
  /** The folder for settings and recovery files. Launching twice with the same one is a restart. */
  userData: string;
  args?: string[];
  env?: Record<string, string>;
}

/** Opens the app that is built in the current folder, in real Electron; or the executable in PATHLAB_PACKAGED. */
export async function launch({
  userData,
  args = [],
  env = {},
}: LaunchOptions): Promise<{ app: ElectronApplication; page: Page }> {
  const packaged = process.env.PATHLAB_PACKAGED;
  const executablePath = packaged ?? process.env.PATHLAB_ELECTRON;
  if (!executablePath)
    throw new Error('PATHLAB_ELECTRON is not set. Use `npm run test:e2e` or build/with-electron.mjs.');

  const app = await _electron.launch({
    executablePath,
    args: [...(packaged ? [] : [process.cwd()]), `--user-data-dir=${userData}`, ...args],
    env: { ...(process.env as Record<string, string>), ...env },
    // Playwright turns the sandbox off unless asked, and Chromium refuses to start it as root.
    chromiumSandbox: process.getuid?.() !== 0,
  });
  return { app, page: await app.firstWindow() };
}
