import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';

/** A new folder outside the checkout, with spaces and Chinese in its name. */
export function awkwardFolder(): string {
  return mkdtempSync(join(tmpdir(), 'Pathlab 寻路 实验室 '));
}

/**
 * Runs a command that opens the app with `--remote-debugging-port=0`, and uses its window. Unlike `Driver`,
 * this needs no way into the main process. Returns what the app wrote to standard error.
 */
export async function withWindow(
  [command, ...args]: string[],
  { cwd, env }: { cwd: string; env: Record<string, string> },
  use: (page: Page) => Promise<void>,
): Promise<string> {
  // In a group of its own, so that a failed test can end the app that the command started too.
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, LANGUAGE: 'en', ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await once(child, 'spawn');
  try {
    const listening = /DevTools listening on (ws:\S+)\n/;
    await expect.poll(() => log, { timeout: 30_000 }).toMatch(listening);
    const browser = await chromium.connectOverCDP(listening.exec(log)![1]);
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(30_000);
    await use(page);
    await page.evaluate(() => void setTimeout(() => window.close()));
    await expect.poll(() => child.exitCode, { timeout: 15_000 }).toBe(0);
    return log;
  } finally {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
  }
}

export async function expectCost(page: Page, cost: string): Promise<void> {
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.locator('[data-figure=cost]')).toHaveText(cost, { timeout: 30_000 });
}
