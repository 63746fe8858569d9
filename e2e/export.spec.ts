import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Resvg } from '@resvg/resvg-js';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { extractText } from 'unpdf';
import { THEMES } from '../shared/scene/theme';
import { expect, openGround, readPng, test } from './fixtures';

const NAMES = ['<script>', 'a&b', '=1+1', '50%_x', 'a|b', '北京'];
const pdfPages = async (path) => (await extractText(new Uint8Array(readFileSync(path)))).text;

/** The share of pixels on which an SVG, drawn by another program, differs plainly from a PNG. */
function mismatch(svgPath, pngPath) {
  const png = decode(readFileSync(pngPath));
  const { width, height, pixels } = new Resvg(readFileSync(svgPath)).render();
  expect([width, height]).toEqual([png.width, png.height]);
  let differing = 0;
  for (let i = 0; i < width * height; i++)
    differing += +[0, 1, 2].some((c) => Math.abs(pixels[4 * i + c] - png.data[png.channels * i + c]) > 40);
  return differing / (width * height);
}

test('pictures: PNG, SVG and PDF agree, in any theme, and can be copied', async ({ user, file }) => {
  await user.menu('theme.dark');
  await user.solve();
  await user.export(file('a.png'), 'Picture', { Size: '1×' });
  await user.export(file('a.svg'), 'Picture', { Format: 'SVG' });
  await user.export(file('a.pdf'), 'Picture', { Format: 'PDF' });
  expect(readPng(file('a.png')).at(1, 1)).toBe('#ffffff');
  expect(readPng(file('a.png')).count(THEMES.light.path)).toBeGreaterThan(1000);
  // Only the lettering differs, since the other program has other fonts.
  expect(mismatch(file('a.svg'), file('a.png'))).toBeLessThan(0.04);
  expect(await pdfPages(file('a.pdf'))).toEqual([expect.stringMatching(/cost 418[^]*Bucharest/)]);

  await user.menu('example.marsh');
  await user.solve();
  await user.export(file('b.svg'), 'Picture', { Format: 'SVG', Title: false, Figures: false, Legend: false });
  await user.export(file('b.png'), 'Picture', { Format: 'PNG' });
  expect(mismatch(file('b.svg'), file('b.png'))).toBeLessThan(0.02);
  await user.export(file('c.png'), 'Picture', {
    Theme: 'Print (greyscale)',
    'Transparent background': true,
    Size: 'A given width',
    Width: 333,
  });
  const { width, data } = decode(readFileSync(file('c.png')));
  expect([width, data[3], data.every((value, i) => i % 4 > 0 || value === data[i + 2])]).toEqual([
    333,
    0,
    true,
  ]);

  await user.menu('copyImage');
  await expect(user.page.getByText('Copied to the clipboard')).toBeVisible();
});

test('names stay text in a PDF and on a worksheet, whose key has a page of its own', async ({
  user,
  file,
}) => {
  await user.open(
    file(
      'odd.json',
      JSON.stringify({
        graph: Object.fromEntries(NAMES.map((name, i) => [name, i < 5 ? { [NAMES[i + 1]]: 3 } : {}])),
        start: NAMES[0],
        goal: NAMES[5],
      }),
    ),
  );
  await user.solve();
  await user.export(file('odd.pdf'), 'Picture', { Format: 'PDF' });
  await user.export(file('sheet.pdf'), 'Worksheet');
  const [[picture], [sheet, key, ...more]] = [
    await pdfPages(file('odd.pdf')),
    await pdfPages(file('sheet.pdf')),
  ];
  for (const page of [picture, sheet, key])
    for (const name of NAMES) expect(page.normalize('NFKC').replaceAll(' ', '')).toContain(name);
  expect([/\(goal\)/.test(sheet), /\(goal\)/.test(key), more]).toEqual([false, true, []]);
});

test('a comparison, its chart and its table', async ({ user, file }) => {
  await user.button('Compare').click();
  await expect(user.page.locator('[data-measure=time]').last()).toHaveText(/\d/);
  await user.export(file('panel.svg'), 'Picture', { Format: 'SVG', Step: 'The end' });
  await user.export(file('chart.svg'), 'Picture', { Of: 'Chart: Nodes expanded' });
  await user.export(file('table.csv'), 'Table');
  expect(
    readFileSync(file('panel.svg'), 'utf8')
      .match(/expanded · cost \d+/g)
      .join(),
  ).toMatch(/450.*607.*450.*418/);
  expect(readFileSync(file('chart.svg'), 'utf8').match(/<rect/g)).toHaveLength(5);
  expect(readFileSync(file('table.csv'), 'utf8')).toContain('\nA*,418,0,4,5,11,6,');
});

test('animations have their length and size, and hold the path', async ({ user, file }) => {
  await user.solve();
  await user.export(file('a.gif'), 'Animation', { Size: '360p', Seconds: 2 });
  const gif = new GifReader(readFileSync(file('a.gif')));
  const delays = Array.from({ length: gif.numFrames() }, (_, i) => gif.frameInfo(i).delay);
  expect([gif.width, gif.height, delays.length, delays.reduce((a, b) => a + b), delays.at(-1)]).toEqual([
    640, 360, 7, 200, 40,
  ]);
  const pixels = new Uint8Array(4 * 640 * 360);
  const ink = delays.map(
    (_, i) => (
      gif.decodeAndBlitFrameRGBA(i, pixels),
      pixels.filter((blue, at) => at % 4 === 2 && blue > 200 && pixels[at - 1] < 110).length
    ),
  );
  expect(ink.at(-1)).toBeGreaterThan(ink[0] + 200);

  for (const format of ['MP4', 'WebM']) {
    const path = file(`a.${format.toLowerCase()}`);
    await user.export(path, 'Animation', { Format: format });
    // Chromium's own player reads it, in a window with a session of its own.
    const played = await user.app.evaluate(async ({ BrowserWindow }, url) => {
      const player = new BrowserWindow({ show: false, webPreferences: { partition: 'player' } });
      await player.loadURL(url).catch(() => {});
      const facts = await player.webContents.executeJavaScript(
        `new Promise((done) => setInterval((video = document.querySelector('video')) => video?.readyState > 1 && done([video.videoWidth, video.videoHeight, Math.round(10 * video.duration)]), 50))`,
      );
      player.destroy();
      return facts;
    }, pathToFileURL(path).href);
    expect(played).toEqual([640, 360, 20]);
  }
});

test('too large a picture is refused, and a cancelled or failed export harms nothing', async ({
  user,
  file,
}) => {
  await user.open(file('open.map', openGround(300)));
  await user.choose('Algorithm', 'Dijkstra');
  await user.solve();
  const dialog = await user.exportDialog('Picture', { Size: 'A given width', Width: 50_000 });
  await expect(dialog.getByRole('alert')).toContainText(/The largest that works is \d+ × \d+ pixels/);
  await expect(user.button('Export…')).toBeDisabled();
  await user.page.keyboard.press('Escape');

  await user.exportDialog('Animation', { Size: '1080p', Seconds: 120 });
  await user.answer(file('old.gif', 'old'));
  await user.button('Export…').click();
  await expect(dialog.locator('progress[value]')).toBeVisible();
  await user.button('Cancel').click();
  await expect(user.button('Export…')).toBeEnabled();
  await user.page.keyboard.press('Escape');

  await user.export(file('old.gif/under-a-file.csv'), 'Table');
  await expect(user.page.getByRole('alert')).toContainText('Could not export');
  expect([readFileSync(file('old.gif'), 'utf8'), readdirSync(file('')).sort()]).toEqual([
    'old',
    ['old.gif', 'open.map', 'user-data'],
  ]);
});

test('a map is written in another format, with what that loses', async ({ user, file }) => {
  const dialog = await user.exportDialog('Map', { Format: 'ROS' });
  await expect(dialog.getByRole('alert')).toContainText('grid');
  await user.page.keyboard.press('Escape');
  await user.export(file('romania.py'), 'Map', { Format: 'Python' });
  await expect(user.page.locator('.notice')).toContainText('The positions of the nodes were left out.');
  expect(existsSync(file('romania.py'))).toBe(true);
  await user.open(file('romania.py'));
  await user.solve();
  await expect(user.figure('cost')).toHaveText('418');
});
