import { encode } from 'fast-png';
import { example } from '../shared/maps/examples/catalogue';
import { expect, test } from './fixtures';

const edgesOf = ({ graph }) =>
  graph.edges.map(({ from, to, twoWay, cost }) =>
    `${from}${twoWay === false ? '>' : '-'}${to} ${cost ?? ''}`.trim(),
  );
const namesOf = ({ graph }) => graph.nodes.map(({ name }) => name);

test('each graph tool, by its key', async ({ user, file }) => {
  const { keyboard, mouse } = user.page;
  const [a, b, c] = [
    [200, 300],
    [500, 300],
    [500, 550],
  ];
  await user.menu('newGraph');
  await keyboard.press('n');
  for (const point of [a, [500, 304]]) {
    await user.drag(point);
    await user.typeInPlace('');
  }
  await keyboard.press('e');
  for (const [points, cost] of [
    [[a, b], '5'],
    [[b, a], '3'],
    [[a, [200, 200], a], '2'],
  ] as const) {
    await user.drag(...points);
    await user.typeInPlace(cost);
  }
  await keyboard.down('Shift');
  await user.drag(b, c);
  await keyboard.up('Shift');
  await user.typeInPlace('4');
  await user.drag(c, a);
  await keyboard.press('Escape');
  await keyboard.press('g');
  await user.drag(c);
  await user.solve();
  await expect(user.figure('cost')).toHaveText('7');
  const drawn = await user.saved(file('map.pathlab'));
  expect(edgesOf(drawn)).toEqual(['A-B 5', 'B-A 3', 'A-A 2', 'B>C 4']);
  expect(drawn.graph.nodes[1].y, 'snapped into line').toBe(drawn.graph.nodes[0].y);

  await keyboard.press('s');
  await user.drag(b);
  await expect(user.figure('cost')).toHaveText('4');
  await keyboard.press('x');
  await user.drag([400, 420], [600, 420]);
  await expect(user.verdict).toContainText('No path');
  await keyboard.press('ControlOrMeta+z');
  await expect(user.figure('cost')).toHaveText('4');

  await keyboard.press('h');
  await user.drag([700, 200], [800, 200]);
  await mouse.wheel(0, -100);
  await expect(user.page.getByLabel('Zoom', { exact: true })).toHaveText('122%');
  await mouse.wheel(0, 100);
  await keyboard.press('v');
  await user.context([600, 430], 'reverse');
  await expect(user.verdict).toContainText('No path');
});

test('selecting, moving, cancelling, and copying into another map', async ({ user, file }) => {
  const { keyboard, mouse } = user.page;
  const at = await user.locator(example('romania').map);
  const [[left, top], [right, bottom]] = [at('Neamt'), at('Vaslui')];
  await user.drag([left - 40, top - 40], [right + 40, bottom + 40]);
  await keyboard.down('Shift');
  await user.drag(at('Neamt'));
  await keyboard.up('Shift');
  await mouse.move(...(await user.onPage(at('Iasi'))));
  await mouse.down();
  await mouse.move(900, 150, { steps: 3 });
  await keyboard.press('Escape');
  await mouse.up();
  await expect(user.button('Undo')).toBeDisabled();
  await keyboard.press('ArrowUp');
  await keyboard.press('ControlOrMeta+c');
  await keyboard.press('ControlOrMeta+d');
  const edited = await user.saved(file('romania.pathlab'));
  expect(namesOf(edited).slice(20)).toEqual(['Vaslui 2', 'Iasi 2', 'Neamt 2']);
  expect(edited.graph.nodes.slice(17, 20).map(({ y }) => y < 156 && y !== 94 && y !== 63)).toEqual([
    true,
    true,
    false,
  ]);

  await keyboard.press('ControlOrMeta+n');
  await expect(user.tabs).toHaveCount(2);
  await keyboard.press('ControlOrMeta+v');
  expect(edgesOf(await user.saved(file('part.pathlab')))).toEqual(['Vaslui-Iasi 92', 'Iasi-Neamt 87']);
  await keyboard.press('Delete');
  await expect(user.page.getByText('Double-click anywhere')).toBeVisible();
});

test('the table edits edges, neighbour order and heuristic values', async ({ user }) => {
  const { page } = user;
  await user.solve();
  await page.keyboard.press('ControlOrMeta+t');
  await page.getByLabel('h of Pitesti in Bucharest').fill('999');
  await page.keyboard.press('Enter');
  await expect(user.figure('cost')).toHaveText('450');
  await expect(page.getByLabel('h of Bucharest in Bucharest')).toBeFocused();

  await user.choose('Algorithm', 'DFS');
  await page.getByTitle('Take Zerind last').first().click();
  await expect(user.verdict).toContainText('Arad → Sibiu → Fagaras → Bucharest');

  await user.choose('Algorithm', 'Dijkstra');
  await user.button('Edges').click();
  await page.getByLabel('New edge from').focus();
  for (const [i, text] of ['Arad', 'Cluj', '100', 'Cluj', 'Bucharest', '50'].entries()) {
    await page.keyboard.type(text);
    await page.keyboard.press(i % 3 < 2 ? 'Tab' : 'Enter');
  }
  await expect(user.verdict).toHaveText('Optimal. Arad → Cluj → Bucharest');
  await expect(user.figure('cost')).toHaveText('150');
});

test('layouts change no cost; palette, find, gallery and a background picture', async ({ user, file }) => {
  const { page } = user;
  await user.solve();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('out tree\n');
  await expect(page).toHaveTitle(/•/);
  const { graph } = await user.saved(file('tree.pathlab'));
  expect(graph.nodes.slice(0, 5).map(({ y }) => y)).toEqual([100, 200, 200, 200, 300]);
  await user.menu('layout.force');
  await expect(page).toHaveTitle(/•/);
  await expect(user.figure('cost')).toHaveText('418');

  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('efo\n');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await user.menu('makeGoal');
  await expect(user.figure('cost')).toHaveText('687');

  await user.button('Map').click();
  const red = encode({
    width: 2,
    height: 2,
    channels: 3,
    data: new Uint8Array(12).map((_, i) => (i % 3 ? 0 : 255)),
  });
  await page.locator('[type=file]').setInputFiles(file('red.png', red));
  await page.getByLabel('Opacity').fill('1');
  await user.saveAs(file('traced.pathlab'));
  await user.menu('close');
  await expect(user.tabs).toHaveText(['Untitled graph']);
  await user.open(file('traced.pathlab'));
  await expect
    .poll(async () =>
      (await Promise.all([200, 350, 500, 650].map((x) => user.colourAt([x, 333])))).includes('#ff0000'),
    )
    .toBe(true);

  await user.menu('gallery');
  await page.getByRole('button', { name: 'An overestimate' }).click();
  await user.solve();
  await expect(user.verdict).toContainText('the best path costs 7');
});
