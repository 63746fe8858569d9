import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { translator } from '../shared/locales/translate';
import { example } from '../shared/maps/examples/catalogue';
import { emptyGrid } from '../shared/maps/grid';
import { THEMES } from '../shared/scene/theme';
import { expect, openGround, test } from './fixtures';

const { light } = THEMES;
const romania = example('romania', translator('en')).map;
const between = (at, a, b, share = 0.3) => at(a).map((value, i) => value + share * (at(b)[i] - value));

test('an agent walks round a wall that is drawn in its way, and the episode rewinds and exports', async ({
  user,
  file,
}) => {
  const { page } = user;
  const status = page.locator('aside .status');
  await user.menu('newGrid');
  await user.button('Replan').click();
  await expect(status).toContainText('at 4,10. It has walked 0, and its plan has 23 to go');
  for (let moves = 1; moves <= 3; moves++) {
    await user.button('Step Forward').click();
    await expect(status).toContainText(`walked ${moves},`);
  }
  const at = await user.locator(emptyGrid(32, 20));
  await user.drag(at('12,8'), at('12,12'));
  await expect(status).toContainText('at 7,10. It has walked 3, and its plan has 26 to go');
  await expect(page.getByRole('region', { name: 'Last repair' })).toContainText(
    /The repair expanded \d+.*rhs/s,
  );
  await user.button('Search').click();
  await user.button('Replan').click();
  await expect(status).toContainText('at 7,10. It has walked 3,');
  await user.choose('Speed', '16×');
  await user.button('Play').click();
  await expect(status).toHaveText('The agent has arrived at 27,10, after walking 29.');

  expect(await user.colourAt(at('12,8'))).toBe(light.wall);
  await page.getByRole('slider', { name: 'Step' }).fill('2');
  expect([await user.colourAt(at('12,8')), await user.colourAt(at('5,10'))]).toEqual([
    light.floor,
    light.current,
  ]);
  await user.export(file('walk.gif'), 'Animation', { Size: '360p', Seconds: 5 });
  expect(new GifReader(readFileSync(file('walk.gif'))).numFrames()).toBeGreaterThan(29);

  // With a sensor it does not know of the wall until it comes near.
  await page.getByLabel('Sensor range').fill('2');
  await page.keyboard.press('Enter');
  await expect(status).toContainText('its plan has 23 to go');
  await user.button('Play').click();
  await expect(status).toHaveText('The agent has arrived at 27,10, after walking 29.');
});

test('closed roads and traffic change the plan, and the fastest way', async ({ user }) => {
  const { page } = user;
  const status = page.locator('aside .status');
  await user.button('Replan').click();
  await user.choose('Algorithm', 'LPA*');
  await expect(status).toContainText('418 to go');
  const at = await user.locator(romania);
  await user.drag(between(at, 'Pitesti', 'Bucharest'));
  await page.keyboard.press('c');
  await expect(status).toContainText('450 to go');
  await page.keyboard.press('c');
  await page.keyboard.press('t');
  await expect(status).toContainText('9 to go');
  await user.button('Step Forward').click();
  await expect(status).toContainText('walked 2.8,');
  await user.choose('Way', 'Shortest');
  await expect(status).toContainText('walked 140, and its plan has 278 to go');
  await user.choose('Way', 'Fastest');

  await user.button('Search').click();
  await user.solve();
  await expect(user.verdict).toContainText('Optimal. Arad → Sibiu → Fagaras');
  await user.drag(between(at, 'Pitesti', 'Bucharest'));
  await user.button('Map').click();
  await page.getByLabel('Speed', { exact: true }).last().fill('202');
  await page.keyboard.press('Enter');
  await expect(user.figure('cost')).toHaveText('7.34');
  await user.choose('Way', 'Shortest');
  await expect(user.figure('cost')).toHaveText('418');
});

test('a learned heuristic is reported on, saves work, and stays right after an edit', async ({ user }) => {
  const { page } = user;
  await user.menu('example.maze');
  await user.choose('Algorithm', /^A\*/);
  await user.solve();
  const before = Number(await user.figure('expanded').innerText());
  await user.button('Heuristic').click();
  await user.button('Train').click();
  await expect(page.getByRole('region', { name: 'Learn a heuristic' })).toContainText(
    'Costs that disagreed: 0',
  );
  await user.button('Search with It').click();
  await user.solve();
  expect(Number(await user.figure('expanded').innerText())).toBeLessThan(before / 2);
  await user.menu('selectAll');
  await user.menu('delete');
  await expect(user.figure('cost')).toHaveText('64');
});

test('a batch runs random queries or a scenario, exports, and opens a run', async ({ user, file }) => {
  const { page } = user;
  await user.open(file('plain.map', openGround(40)));
  await user.button('Compare').click();
  await user.button('Batch').click();
  await user.button('Run Random Queries').click();
  await expect(page.getByText(/^200 queries in/)).toBeVisible();
  await user.answer([
    file('plain.map.scen', 'version 1\n0 plain.map 40 40 0 0 9 0 9\n0 plain.map 40 40 1 1 1 31 30\n'),
  ]);
  await user.button('Run a Scenario…').click();
  await expect(page.getByText(/^2 queries in.*0 runs disagree/)).toBeVisible();
  await user.export(file('runs.csv'), 'Table');
  expect(readFileSync(file('runs.csv'), 'utf8').trim().split('\n')).toHaveLength(9);

  const dots = page.locator(`[data-chart=scatter] path[fill="${light.series1}"]`).first();
  await dots.scrollIntoViewIfNeeded();
  const { x, y, width } = await dots.boundingBox();
  await page.mouse.click(x + width - 3, y + 3);
  await expect(user.field('To')).toContainText('1,31');
  await expect(user.field('Algorithm')).toContainText('BFS');
  await expect(user.figure('cost')).toHaveText('30');

  await user.button('Compare').click();
  await user.button('Batch').click();
  await user.button('Export CSV').focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(user.field('Algorithm')).toContainText('A*');
  await expect(user.figure('cost')).toHaveText('9');
});

test('a flow field says where it ran, shows the way from the pointer, and follows edits', async ({
  user,
}) => {
  const { page } = user;
  await user.menu('newGrid');
  await user.button('Field').click();
  await expect(page.getByText(/Computed on the CPU/)).toBeVisible();
  const at = await user.locator(emptyGrid(32, 20));
  await page.mouse.move(...(await user.onPage(at('20,10'))));
  await expect(page.getByText('From 20,10 the best path costs 7.')).toBeVisible();
  await user.drag(at('24,9'), at('24,11'));
  await page.mouse.move(...(await user.onPage(at('20,10'))));
  await expect(page.getByText('From 20,10 the best path costs 11.')).toBeVisible();
});
