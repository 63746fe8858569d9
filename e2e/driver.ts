import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type ElectronApplication, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { FIT_MARGINS } from '../renderer/editor/editor';
import type { AnyMap } from '../shared/maps/document';
import { findPlace } from '../shared/maps/places';
import { MapScene } from '../shared/scene/map-scene';
import { toScreen } from '../shared/scene/view';
import { launch } from './launch';

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'pathlab-'));
}

/** Uses the real app as a person would. Only the system's own dialogs are answered from the test. */
export class Driver {
  /** Errors that reached the page's console. */
  readonly errors: string[] = [];

  private constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async start(userData = scratchFolder(), args: string[] = []): Promise<Driver> {
    const { app, page } = await launch({
      userData,
      args,
      env: { LANG: 'en_GB.UTF-8', LANGUAGE: 'en', NODE_NO_WARNINGS: '1' },
    });
    const driver = new Driver(app, page);
    await app.evaluate(({ dialog, Menu }) => {
      const state = Object.assign(globalThis, { answers: [], asked: [], popup: null });
      const answer = (options) => (state.asked.push(options.message ?? options.title), state.answers.shift());
      Menu.prototype.popup = function () {
        state.popup = this;
      };
      dialog.showOpenDialog = async (_, options) => ({ filePaths: answer(options) ?? [] });
      dialog.showSaveDialog = async (_, options) => {
        const filePath = answer(options);
        return { canceled: !filePath, filePath };
      };
      dialog.showMessageBox = async (_, options) => {
        const response = options.buttons.indexOf(answer(options));
        return { response: response < 0 ? options.cancelId : response };
      };
    });
    await driver.canvas.waitFor();
    await expect.poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null)).toBe(true);
    return driver;
  }

  get canvas() {
    return this.page.getByRole('application').first();
  }

  /** Queues answers for the next dialogs: a list of paths to open, a path to save to, or a button's label. */
  answer(...answers: (string | string[])[]) {
    return this.app.evaluate((_, all) => void globalThis.answers.push(...all), answers);
  }

  /** The titles and questions of the dialogs so far. */
  asked(): Promise<string[]> {
    return this.app.evaluate(() => globalThis.asked);
  }

  /** Clicks the native menu item of a command. */
  async menu(id: string) {
    await expect
      .poll(() =>
        this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id)?.enabled, id),
      )
      .toBe(true);
    await this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id);
    await this.frames();
  }

  /** Right-clicks the canvas and chooses from the native menu that opens. */
  async context(point: number[], id: string) {
    await this.app.evaluate(() => void (globalThis.popup = null));
    await this.page.mouse.click(...(await this.onPage(point)), { button: 'right' });
    await expect
      .poll(() => this.app.evaluate((_, id) => globalThis.popup?.getMenuItemById(id)?.enabled, id))
      .toBe(true);
    await this.app.evaluate((_, id) => globalThis.popup.getMenuItemById(id).click(), id);
    await this.frames();
  }

  async generate(kind: string, numbers: Record<string, number> = {}) {
    const before = await this.tabs.count();
    await this.menu('generate');
    const dialog = this.page.getByRole('dialog');
    await dialog.getByLabel('Kind').selectOption(kind);
    for (const [label, value] of Object.entries(numbers)) await dialog.getByLabel(label).fill(String(value));
    await this.button('Create').click();
    await expect(this.tabs).toHaveCount(before + 1, { timeout: 30_000 });
    await this.frames();
  }

  /** The open map as it would be saved. */
  async saved(path: string) {
    rmSync(path, { force: true });
    await this.saveAs(path);
    await expect.poll(() => existsSync(path)).toBe(true);
    return JSON.parse(readFileSync(path, 'utf8'));
  }

  async open(path: string) {
    const before = await this.tabs.count();
    await this.answer([path]);
    await this.menu('open');
    await expect(this.tabs).toHaveCount(before + 1, { timeout: 30_000 });
    await this.frames();
  }

  async saveAs(path: string) {
    await this.answer(path);
    await this.menu('saveAs');
    await expect(this.page.locator('[aria-current=true]')).toHaveAttribute('title', /\.pathlab$/);
    await expect(this.page).not.toHaveTitle(/•/);
  }

  /** Exports through the dialog. `options` are its fields by label: a choice's text, a number, or a tick. */
  async export(path: string, kind = 'Picture', options: Record<string, string | number | boolean> = {}) {
    const dialog = await this.exportDialog(kind, options);
    await this.answer(path);
    await dialog.getByRole('button', { name: 'Export…' }).click();
    await expect(dialog).toBeHidden({ timeout: 90_000 });
  }

  async exportDialog(kind: string, options: Record<string, string | number | boolean> = {}) {
    await this.menu('export');
    const dialog = this.page.getByRole('dialog', { name: 'Export' });
    await dialog.getByRole('button', { name: kind, exact: true }).click();
    for (const [label, value] of Object.entries(options)) {
      const field = dialog.getByLabel(label, { exact: true });
      if (typeof value === 'string') await field.selectOption({ label: value });
      else if (typeof value === 'number') await field.fill(String(value));
      else await field.setChecked(value);
    }
    return dialog;
  }

  get tabs() {
    return this.page.locator('nav [aria-current]');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** One of the labelled fields in the bar above the map. */
  field(label: string) {
    return this.page.locator(`.field[title^="${label}: "]`);
  }

  async choose(label: string, option: string | RegExp) {
    await this.field(label).click();
    await this.page.locator('[data-popup]').getByRole('option', { name: option }).first().click();
    await expect(this.page.locator('[data-popup]')).toHaveCount(0);
  }

  async typeCell(label: string, text: string) {
    await this.field(label).click();
    await this.page.getByRole('textbox', { name: label }).fill(text);
    await this.page.keyboard.press('Enter');
  }

  figure(name: 'cost' | 'edges' | 'expanded' | 'time') {
    return this.page.locator(`[data-figure=${name}]`);
  }

  get verdict() {
    return this.page.locator('.verdict');
  }

  /** Runs the search and jumps to its end. */
  async solve() {
    await this.button('Run').click();
    await this.figure('cost').waitFor();
    await this.button('Go to End').click();
    await this.frames();
  }

  /** A point of the canvas, in the page's coordinates. */
  async onPage([x, y]: number[]): Promise<[number, number]> {
    const box = (await this.canvas.boundingBox())!;
    return [box.x + x, box.y + y];
  }

  /** Where a node or cell of a map is on the canvas, while the whole map is fitted to it. */
  async locator(map: AnyMap) {
    const scene = new MapScene(map);
    const { width, height } = (await this.canvas.boundingBox())!;
    const size = { width: Math.round(width), height: Math.round(height) };
    const view = { ...size, ...scene.fit(size, FIT_MARGINS[map.kind]), pixelRatio: 1 };
    return (name: string) => Object.values(toScreen(view, scene.at(findPlace(map, name))));
  }

  /** The colour on the screen at a point of the canvas, as `#rrggbb`. */
  async colourAt(point: number[]) {
    await this.frames();
    const [x, y] = (await this.onPage(point)).map(Math.round);
    const { data } = decode(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
    return `#${Buffer.from(data.slice(0, 3)).toString('hex')}`;
  }

  async drag(...points: number[][]) {
    await this.page.mouse.move(...(await this.onPage(points[0])));
    await this.page.mouse.down();
    for (const point of points.slice(1))
      await this.page.mouse.move(...(await this.onPage(point)), { steps: 3 });
    await this.page.mouse.up();
  }

  async doubleClick(point: number[]) {
    await this.page.mouse.dblclick(...(await this.onPage(point)));
  }

  /** Types into the field that has opened on the canvas. */
  async typeInPlace(text: string) {
    await expect(this.page.locator('.area input:focus')).toBeVisible();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  async resize(width: number, height: number) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size),
      [width, height],
    );
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(width);
    await this.frames();
  }

  /** Waits until what has been asked for is on the screen. */
  frames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** As a power cut would. */
  async kill() {
    const closed = this.app.waitForEvent('close');
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL');
    await closed;
  }

  async quit() {
    const closed = this.app.waitForEvent('close');
    await this.app.evaluate(({ app }) => void setImmediate(() => app.quit()));
    await closed;
  }

  /** Ends the app at once, with no questions. */
  async stop() {
    const closed = this.app.waitForEvent('close');
    await this.app.evaluate(({ app }) => void setImmediate(() => app.exit()));
    await closed;
  }
}
