import { emptyGrid } from '../shared/maps/grid';
import { THEMES } from '../shared/scene/theme';
import { expect, readPng, test } from './fixtures';

const { light } = THEMES;

test('draw a graph and a grid, run them, save, restart, reopen and export', async ({ start, file }) => {
  let user = await start();
  await user.menu('newGraph');
  const at = { Home: [200, 300], Mall: [450, 150], Park: [450, 450], 北京: [700, 300] };
  for (const [name, point] of Object.entries(at)) {
    await user.doubleClick(point);
    await user.typeInPlace(name);
  }
  for (const [from, to, cost] of [
    ['Home', 'Mall', '2'],
    ['Mall', '北京', '9'],
    ['Home', 'Park', '3,5'],
    ['Park', '北京', '4'],
  ]) {
    await user.drag(at[from], at[to]);
    await user.typeInPlace(cost);
  }
  await user.button('Set Goal').click();
  await user.drag(at.北京);
  await user.solve();
  await expect(user.figure('cost')).toHaveText('7.5');
  await expect(user.verdict).toHaveText('Optimal. Home → Park → 北京');
  await user.saveAs(file('town'));

  await user.menu('newGrid');
  const cell = await user.locator(emptyGrid(32, 20));
  await user.drag(cell('15,0'), cell('15,17'));
  await user.button('Eraser').click();
  await user.drag(cell('15,2'));
  await user.drag(cell('4,10'), cell('5,9'));
  await user.solve();
  await expect(user.figure('cost')).toHaveText('37');
  const expanded = await user.figure('expanded').innerText();
  await user.saveAs(file('wall.pathlab'));
  await user.menu('close');
  await expect(user.tabs).toHaveCount(2);
  await user.menu('close');
  await expect(user.tabs).toHaveText(['Romania']);
  await user.quit();

  user = await start();
  await user.open(file('town.pathlab'));
  await user.solve();
  await expect(user.figure('cost')).toHaveText('7.5');
  await expect(user.verdict).toHaveText('Optimal. Home → Park → 北京');
  await user.open(file('wall.pathlab'));
  await user.solve();
  await expect(user.figure('cost')).toHaveText('37');
  await expect(user.figure('expanded')).toHaveText(expanded);

  // The picture is of the whole map, however far the window has zoomed in.
  for (let i = 0; i < 5; i++) await user.menu('zoomIn');
  await user.export(file('wall.png'));
  const png = readPng(file('wall.png'));
  const pixel = (x: number, y: number) => png.at(84 + 56 * x, 192 + 56 * y);
  expect([png.width, png.height]).toEqual([1918, 1394]);
  expect([pixel(15.5, 0.5), pixel(15.5, 17.5), pixel(15.5, 18.5)]).toEqual([
    light.wall,
    light.wall,
    light.floor,
  ]);
  expect([pixel(5.5, 9.5), pixel(27.5, 10.5), pixel(15.5, 2.5)]).toEqual([
    light.start,
    light.goal,
    light.path,
  ]);
  expect(png.count(light.text, 0, 100), 'the title').toBeGreaterThan(300);
  for (const colour of [light.start, light.goal, light.frontierCell, light.expandedCell]) {
    expect(png.count(colour, png.height - 100), 'the legend').toBeGreaterThan(100);
  }
});
