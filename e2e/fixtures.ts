import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { Driver, scratchFolder } from './driver';

interface Fixtures {
  /** The path of a file in this test's own folder, written first if contents are given. */
  file(name: string, contents?: string | Uint8Array): string;
  /** Starts the app; a second call is a restart with the same settings. */
  start(...args: string[]): Promise<Driver>;
  user: Driver;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern
  file: async ({}, use) => {
    const folder = scratchFolder();
    await use((name, contents) => {
      if (contents !== undefined) writeFileSync(join(folder, name), contents);
      return join(folder, name);
    });
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  start: async ({ file }, use) => {
    const started: Driver[] = [];
    await use(async (...args) => {
      started.push(await Driver.start(file('user-data'), args));
      return started.at(-1)!;
    });
    for (const driver of started) if (!driver.page.isClosed()) await driver.stop();
    expect(started.flatMap((driver) => driver.errors)).toEqual([]);
  },
  user: async ({ start }, use) => use(await start()),
});

export { expect };

/** A PNG file's size, its pixels by position, and how many it has of a colour. */
export function readPng(path: string) {
  const { width, height, data, channels } = decode(readFileSync(path));
  const rgb = (i: number) =>
    (data[i * channels] << 16) | (data[i * channels + 1] << 8) | data[i * channels + 2];
  const count = (colour: string, top = 0, bottom = height) => {
    const wanted = parseInt(colour.slice(1), 16);
    let found = 0;
    for (let i = top * width; i < bottom * width; i++) if (rgb(i) === wanted) found++;
    return found;
  };
  const at = (x: number, y: number) =>
    `#${rgb(Math.round(y) * width + Math.round(x))
      .toString(16)
      .padStart(6, '0')}`;
  return { width, height, count, at };
}

/** A Moving AI map with no walls. */
export function openGround(side: number): string {
  return `type octile\nheight ${side}\nwidth ${side}\nmap\n${`${'.'.repeat(side)}\n`.repeat(side)}`;
}
