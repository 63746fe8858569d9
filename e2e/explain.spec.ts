import { translator } from '../shared/locales/translate';
import { example } from '../shared/maps/examples/catalogue';
import { THEMES } from '../shared/scene/theme';
import { expect, test } from './fixtures';

const romania = example('romania', translator('en')).map;
const rows = (user, name) => user.page.getByRole('table', { name }).locator('tbody tr');

test('a search is inspected by step, by neighbour, by history and as a tree', async ({ user }) => {
  const { page } = user;
  const sentence = page.locator('aside .sentence');
  await user.solve();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(rows(user, 'Frontier')).toHaveText([
    /Pitesti.*417/,
    /Timisoara.*447/,
    /Zerind.*449/,
    /Bucharest.*450/,
    /Craiova.*526/,
    /Oradea.*671/,
  ]);
  await expect(page.getByRole('region', { name: 'Closed' }).getByRole('button')).toHaveText([
    'Arad',
    'Sibiu',
    'Rimnicu Vilcea',
    'Fagaras',
  ]);
  await page.getByLabel('Whole paths').check();
  await expect(rows(user, 'Frontier').first()).toContainText(/Arad.?→Sibiu.?→Rimnicu Vilcea.?→Pitesti/);

  for (let i = 0; i < 3; i++) await user.button('Next Neighbour').click();
  await expect(sentence).toHaveText(
    'Craiova would cost 455 through Pitesti, which is no better than the 366 already known.',
  );
  await user.button('Next Neighbour').click();
  await expect(sentence).toContainText('Bucharest costs 418 through Pitesti, less than the 450');
  for (let i = 0; i < 3; i++) await user.button('Previous Neighbour').click();
  await expect(sentence).toHaveText('Expanded Pitesti: its f = 417 is the lowest.');

  await user.drag((await user.locator(romania))('Bucharest'));
  const history = page.getByRole('region', { name: 'History of Bucharest' });
  await history.getByRole('button', { name: /Reached from Fagaras, g = 450/ }).click();
  await expect(page.getByText('Step 4 of 6')).toBeVisible();

  await user.button('Tree').click();
  const tree = page.getByRole('group', { name: 'Search tree' });
  await expect(tree.getByRole('button', { pressed: true })).toHaveAccessibleName('Bucharest');
  await tree.getByRole('button', { name: 'Zerind' }).click();
  await expect(page.getByRole('region', { name: 'History of Zerind' })).toContainText(
    'Never expanded: its f = 449 is higher than the 418',
  );
  await tree.getByRole('button', { name: 'Sibiu' }).dblclick();
  await expect(tree.getByRole('button')).toHaveCount(4);
});

test('playback pauses at a breakpoint, and colours follow a scale', async ({ user }) => {
  const { page } = user;
  await page.getByLabel('When the goal is generated').check();
  await user.choose('Speed', '16×');
  await user.button('Run').click();
  await expect(page.getByText('Step 4 of 6')).toBeVisible();
  await expect(user.button('Play')).toBeVisible();
  await page.getByLabel('Colour by').selectOption('g');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('0317');
  expect(await user.colourAt((await user.locator(romania))('Arad'))).toBe(THEMES.light.rampLow);
});

test('the overestimating case is explained, and the audit follows an edit', async ({ user, file }) => {
  const { page } = user;
  await user.open(
    file(
      'case.py',
      "graph = {'1': {'0': 11, '2': 1}, '2': {'0': 6}, '0': {}}\nh = {'1': 36, '2': 16, '0': 0}\nstart = '1'\ngoal = '0'",
    ),
  );
  await user.solve();
  await expect(user.verdict).toContainText(
    'Not optimal: the best path costs 7. The h of 2 misled it: 16, where the true cost is 6.',
  );
  await user.button('Heuristic').click();
  await expect(rows(user, 'Overestimates')).toHaveText([/1\s*36\s*7/, /2\s*16\s*6/]);
  await user.menu('table');
  await page.getByLabel('h of 2 in').fill('6');
  await page.keyboard.press('Enter');
  await expect(rows(user, 'Overestimates')).toHaveText([/1\s*36\s*7/]);
  await page.getByLabel('h of 2 in').focus();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(rows(user, 'Overestimates')).toHaveCount(2);
});

test('with no path, the nearest reachable cell is named', async ({ user, file }) => {
  await user.open(
    file('walled.py', 'grid = [[0,0,0,0],[0,1,1,0],[0,1,0,1],[0,1,1,0]]\nstart = (0, 0)\nend = (3, 3)'),
  );
  await user.solve();
  await expect(user.verdict).toContainText(
    'The start leads to 8 places, itself included. Of those, (1, 3) is the nearest',
  );
});

test('one click compares four searches, which can be sorted, changed and told apart', async ({ user }) => {
  const { page } = user;
  const column = (id) => page.locator(`[data-measure=${id}]`);
  await user.button('Compare').click();
  await expect(page.getByRole('application')).toHaveCount(4);
  await expect(column('cost')).toHaveText(['450', '607', '450', '418']);
  await expect(column('expanded')).toHaveText(['8', '5', '3', '5']);
  await expect(column('time').last()).toHaveText(/\d/);
  await user.button('Cost').click();
  await expect(column('excess')).toHaveText(['optimal', '+7.7%', '+7.7%', '+45.2%']);

  await user.field('Algorithms').click();
  await page.getByRole('group', { name: 'Run 2' }).getByLabel('Algorithm').selectOption('A*');
  await page.getByRole('group', { name: 'Run 2' }).getByLabel('Heuristic').selectOption('Zero');
  await user.button('Add a Run').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('application')).toHaveCount(5);
  await expect(page.getByRole('cell', { name: 'A* · Zero' }).first()).toBeVisible();

  await user.button('Difference').click();
  await page.getByLabel('Against').selectOption('Greedy best-first');
  await user.button('Go to the First Step That Differs').click();
  await expect(page.getByText(/Step 2 of/)).toBeVisible();
  await user.button('Go to End').click();
  const at = await user.locator(romania);
  expect([await user.colourAt(at('Zerind')), await user.colourAt(at('Sibiu'))]).toEqual([
    THEMES.light.onlyFirst,
    THEMES.light.bothRuns,
  ]);
});

test('an exercise is judged, hinted and scored', async ({ user }) => {
  const { page } = user;
  await user.button('Practise').click();
  await expect(page.getByText('Question 1')).toBeVisible();
  const at = await user.locator(romania);
  await user.drag(at('Arad'));
  await user.drag(at('Zerind'));
  await expect(user.verdict).toHaveText('No: Zerind has f = 449, and another in the frontier is lower.');
  await user.drag(at('Sibiu'));
  await user.button('Search').click();
  await user.button('Practise').click();
  await user.button('Hint').click();
  await expect(page.getByText('Take the lowest f in the frontier.')).toBeVisible();
  for (const name of ['Rimnicu Vilcea', 'Fagaras', 'Pitesti', 'Bucharest']) await user.button(name).click();
  await expect(page.locator('.score')).toHaveText('4 / 6');
  await user.choose('Algorithm', 'IDA*');
  await user.button('Arad').click();
  await expect(page.locator('aside .chip')).toHaveText(['Iteration 2', 'Bound f ≤ 393']);
  await user.button('New Exercise').click();
  await expect(user.tabs.last()).toHaveText(/Exercise \d+/);
  await expect(page.getByText('Question 1')).toBeVisible();
});
