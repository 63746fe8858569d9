import { emptyGrid } from '../shared/maps/grid';
import { expect, test } from './fixtures';

test('each grid tool, by its key', async ({ user, file }) => {
  const { page } = user;
  const { keyboard } = page;
  const rows = async () => (await user.saved(file('map.pathlab'))).grid.rows;
  await user.generate('Empty grid', { Width: 10, Height: 6 });
  const cell = await user.locator(emptyGrid(10, 6));
  const use = async (key: string, ...cells: string[]) => {
    await keyboard.press(key);
    await user.drag(...cells.map(cell));
  };

  await use('l', '2,0', '2,5');
  await use('p', '4,1', '6,2');
  await use('x', '2,3');
  await user.button('Add Terrain').click();
  await keyboard.press(']');
  await use('b', '7,4');
  await use('f', '5,1');
  await use('i', '2,0');
  await keyboard.press('[');
  await user.drag(cell('9,0'));
  await expect(page.getByLabel('Position of the pointer')).toHaveText('9,0');
  const grass = (await rows())[1][4];
  const drawn = async () => (await rows()).map((row) => row.replaceAll(grass, 'g'));
  expect(await drawn()).toEqual([
    '..#......#',
    '..#.ggg...',
    '..#.ggg...',
    '..........',
    '..#....gg.',
    '..#....gg.',
  ]);

  await use('v', '4,1', '6,2');
  await user.drag(cell('5,1'), cell('6,1'));
  await keyboard.press('ControlOrMeta+x');
  await page.mouse.move(...(await user.onPage(cell('4,4'))));
  await keyboard.press('ControlOrMeta+v');
  await keyboard.press('Shift+ArrowDown');
  expect(await drawn()).toEqual([
    '..#......#',
    '..#.......',
    '..#.......',
    '..........',
    '..#ggg.gg.',
    '..#ggg.gg.',
  ]);

  await use('s', '0,3');
  await use('g', '9,3');
  await user.solve();
  await expect(user.figure('cost')).toHaveText('9');
  await user.button('Map').click();
  await page.getByLabel('Cost of Grass').fill('0.25');
  await keyboard.press('Enter');
  await expect(user.figure('cost')).toHaveText('7.25');

  await user.canvas.focus();
  await use('v', '1,2', '8,4');
  await user.context(cell('4,3'), 'crop');
  await page.getByLabel('Height').fill('4');
  await keyboard.press('Enter');
  expect(await drawn()).toEqual(['.#......', '........', '.#ggg.gg', '........']);
});

test('Escape gives up a stroke, and the live result follows both', async ({ user }) => {
  const { mouse, keyboard } = user.page;
  await user.menu('newGrid');
  await user.solve();
  const cell = await user.locator(emptyGrid(32, 20));
  await mouse.move(...(await user.onPage(cell('15,0'))));
  await mouse.down();
  await mouse.move(...(await user.onPage(cell('15,19'))));
  await expect(user.verdict).toContainText('No path');
  await keyboard.press('Escape');
  await mouse.up();
  await expect(user.figure('cost')).toHaveText('23');
  await expect(user.button('Undo')).toBeDisabled();
});

test('a large generated maze gets a minimap that steers the view', async ({ user }) => {
  await user.generate('Maze (backtracker)', { Width: 1024, Height: 1024 });
  await user.choose('Algorithm', 'DFS');
  await user.solve();
  await expect(user.verdict).toContainText('Optimal. 0,0 →');
  const minimap = user.page.getByRole('img', { name: 'Overview of the whole map' });
  await expect(minimap).toBeHidden();
  for (let i = 0; i < 8; i++) await user.page.keyboard.press('=');
  await minimap.click({ position: { x: 30, y: 10 } });
  await user.canvas.hover();
  await expect(user.page.getByLabel('Position of the pointer')).toHaveText(/^\d\d,\d\d$/);
});
