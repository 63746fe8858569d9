import { readFileSync } from 'node:fs';
import type { Driver } from '../driver';
import { dataPath, report } from './report';

/** Opens a Moving AI map with its scenario's longest query. */
export async function openLongest(user: Driver, name: string): Promise<void> {
  const rows = readFileSync(dataPath('movingai', `${name}.map.scen`), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(/\s+/));
  const [longest] = rows.sort((a, b) => Number(b[8]) - Number(a[8]));
  const began = performance.now();
  await user.open(dataPath('movingai', `${name}.map`));
  report(`${name}: open`, performance.now() - began, 'ms');
  await user.typeCell('From', longest.slice(4, 6).join());
  await user.typeCell('To', longest.slice(6, 8).join());
}

/** Milliseconds from a click on a button until the canvas has drawn a frame in which `shown` holds. */
export async function untilDrawn({ page }: Driver, button: string, shown: string): Promise<number> {
  return page
    .getByRole('button', { name: button, exact: true })
    .evaluate(async (element: HTMLElement, selector) => {
      const began = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      // A timer that is set in a frame fires once that frame has been painted.
      await new Promise((done) => setTimeout(done));
      return performance.now() - began;
    }, shown);
}

export async function timed(action: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

/** The milliseconds that an action takes, and the longest that the window went without a frame meanwhile. */
export async function timedLive(
  { page }: Driver,
  action: () => Promise<unknown>,
): Promise<[ms: number, stall: number]> {
  const meter = await page.evaluateHandle(() => {
    const state = { stall: 0, running: true };
    const tick = (before: number) =>
      requestAnimationFrame(() => {
        state.stall = Math.max(state.stall, performance.now() - before);
        if (state.running) tick(performance.now());
      });
    tick(performance.now());
    return state;
  });
  const ms = await timed(action);
  return [ms, await meter.evaluate((state) => ((state.running = false), state.stall))];
}

/** A lattice of a million edges, with named nodes and no positions. */
export function millionEdges(side = 708): string {
  const rows = ['from,to,cost'];
  for (let node = 0; node < side * side; node++) {
    if (node % side > 0) rows.push(`n${node - 1},n${node},${1 + (node % 9)}`);
    if (node >= side) rows.push(`n${node - side},n${node},${1 + (node % 7)}`);
  }
  return rows.join('\n');
}
