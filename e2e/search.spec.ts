import { readFileSync } from 'node:fs';
import { en } from '../shared/locales/en';
import { example } from '../shared/maps/examples/catalogue';
import { THEMES } from '../shared/scene/theme';
import { ALGORITHMS } from '../shared/search/algorithms/catalogue';
import { ALGORITHM_IDS } from '../shared/search/settings';
import { run } from '../shared/testing/run';
import { expect, openGround, test } from './fixtures';

const { light, dark } = THEMES;
const romania = example('romania').map;

test('the four basic searches on Romania', async ({ user }) => {
  for (const [algorithm, cost, expanded, verdict] of [
    ['BFS', '450', '8', 'Not optimal: the best path costs 418. This algorithm promises the fewest edges'],
    ['DFS', '607', '5', 'Not optimal'],
    ['Greedy', '450', '3', 'Not optimal'],
    ['A*', '418', '5', 'Optimal. Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest'],
  ]) {
    await user.choose('Algorithm', algorithm);
    await user.solve();
    await expect(user.figure('cost')).toHaveText(cost);
    await expect(user.figure('expanded')).toHaveText(expanded);
    await expect(user.verdict).toContainText(verdict);
  }
});

test('playing, stepping and scrubbing move the canvas and the inspector together', async ({ user }) => {
  const { page } = user;
  const at = await user.locator(romania);
  await user.button('Run').click();
  await expect(page.getByText('Step 1 of 6')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(user.button('Play')).toBeVisible();
  await page.getByRole('slider', { name: 'Step' }).fill('5');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('Step 4 of 6')).toBeVisible();
  await expect(page.locator('tbody tr')).toHaveText([
    /Pitesti.*417/,
    /Timisoara.*447/,
    /Zerind.*449/,
    /Bucharest.*450/,
    /Craiova.*526/,
    /Oradea.*671/,
  ]);
  const colours = [];
  for (const city of ['Fagaras', 'Sibiu', 'Pitesti', 'Neamt']) colours.push(await user.colourAt(at(city)));
  expect(colours).toEqual([light.current, light.expanded, light.frontier, light.node]);

  await user.button('Go to Start').click();
  expect(await user.colourAt(at('Sibiu'))).toBe(light.node);
  await user.choose('Speed', '16×');
  await page.keyboard.press('Space');
  await expect(page.getByText('Step 6 of 6')).toBeVisible({ timeout: 2500 });
});

test('any start, several goals, and a dragged end', async ({ user }) => {
  const at = await user.locator(romania);
  await user.choose('From', 'Neamt');
  await user.solve();
  await expect(user.figure('cost')).toHaveText('406');
  await user.field('To').click();
  await user.page.getByRole('checkbox', { name: 'Vaslui is a goal' }).click();
  await user.page.keyboard.press('Escape');
  await expect(user.verdict).toHaveText('Optimal. Neamt → Iasi → Vaslui');
  await expect(user.field('Heuristic')).toContainText('Straight line');
  const [x, y] = at('Neamt');
  await user.drag([x - 17, y], at('Craiova'));
  await expect(user.verdict).toHaveText('Optimal. Craiova → Pitesti → Bucharest');
});

test('a grid under each move rule, and with no path', async ({ user }) => {
  await user.menu('example.tutorial-grid');
  await user.solve();
  await expect(user.figure('cost')).toHaveText('8');
  await user.choose('Moves', 'no corner');
  await expect(user.figure('cost')).toHaveText('7.41');
  await user.choose('Moves', 'cutting corners');
  await expect(user.figure('cost')).toHaveText('6.24');
  const cell = await user.locator(example('tutorial-grid').map);
  await user.drag(cell('3,4'), cell('3,3'), cell('4,3'));
  await expect(user.verdict).toContainText('No path.');
  await user.menu('undo');
  await expect(user.figure('cost')).toHaveText('6.24');

  await user.typeCell('To', '1,1');
  await expect(user.page.getByRole('alert')).toContainText('The goal, (1, 1), is in a wall');
  await expect(user.field('To')).toContainText('(4, 4)');
});

test('a long search can be cancelled, and a dead worker is replaced', async ({ user, file }) => {
  await user.app.evaluate(() => {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.type === 'start') globalThis.searcher = this;
      post.call(this, message);
    };
  });
  await user.open(file('plain.map', openGround(4096)));
  await user.typeCell('From', '0,0');
  await user.typeCell('To', '4095,4095');
  await user.choose('Algorithm', 'BFS');
  await user.button('Run').click();
  await user.page.keyboard.press('Escape');
  await expect(user.verdict).toHaveText('The search was cancelled.');

  await user.button('Run').click();
  await user.app.evaluate(() => globalThis.searcher.terminate());
  await expect(user.page.getByRole('alert')).toContainText('The search process stopped unexpectedly');

  // Two runs in quick succession: only the second may show.
  await user.button('Run').click();
  await user.typeCell('To', '0,2');
  await expect(user.figure('cost')).toHaveText('2');
  await expect(user.figure('expanded')).toHaveText('6');
});

test('Chinese and the dark theme reach the menus and the canvas, and outlast a restart', async ({
  start,
}) => {
  let user = await start();
  await user.menu('language.zh');
  await user.menu('theme.dark');
  await user.quit();
  user = await start();
  await expect(user.button('运行')).toBeVisible();
  const menus = await user.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.map((item) => item.label),
  );
  expect(menus).toEqual(expect.arrayContaining(['文件', '编辑', '搜索', '视图']));
  expect(await user.colourAt([600, 60])).toBe(dark.canvas);
});

test('every algorithm runs and draws, on a graph where it can and on a grid', async ({ user }) => {
  for (const [exampleId, cost] of [
    ['romania', '418'],
    ['tutorial-grid', '8'],
  ]) {
    await user.menu(`example.${exampleId}`);
    await user.solve();
    for (const id of ALGORITHM_IDS) {
      if (exampleId === 'romania' && ALGORITHMS[id].unavailable) continue;
      await user.choose('Algorithm', `${en[`algorithm.${id}`]} ${en[`algorithm.${id}.about`]}`);
      const { expanded, cost: found } = run(example(exampleId), { algorithm: id });
      await expect(user.figure('expanded')).toHaveText(String(expanded));
      await expect(user.verdict).toContainText(
        id === 'theta' ? 'any-angle' : String(found) === cost ? 'Optimal.' : 'Not optimal',
      );
    }
  }
});

test('a preset is saved with the map, and a search at its budget says how to go on', async ({
  user,
  file,
}) => {
  const { page } = user;
  await user.choose('Algorithm', 'DFS');
  await user.button('Search Options').click();
  await page.getByLabel('Follow').selectOption('MIT 6.034');
  await page.getByLabel('Pruning').selectOption('None (tree search)');
  await page.keyboard.press('Escape');
  await user.solve();
  await expect(user.verdict).toContainText(
    'Stopped at its budget of expansions. There is a path, and the best costs 418.',
  );
  await user.button('Raise “Budget”').click();
  await user.button('Go back to the preset').click();
  await page.keyboard.press('Escape');
  await expect(user.verdict).toContainText('Arad → Sibiu → Fagaras → Bucharest');
  await user.saveAs(file('mit.pathlab'));
  expect(JSON.parse(readFileSync(file('mit.pathlab'), 'utf8')).search).toEqual({
    algorithm: 'dfs',
    preset: 'mit',
  });
});
