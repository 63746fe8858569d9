import { readFileSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test } from './fixtures';

test('a clear table opens at once; its choices can be changed, and hold when it is reloaded', async ({
  user,
  file,
}) => {
  const path = file('roads.csv', 'From;To;Distance;Toll\r\nS;B;2,5;9\r\nB;Goal;4;9\r\nS;Goal;9;10\r\n');
  await user.open(path);
  await expect(user.page.locator('.notice')).toContainText(/3 nodes. 3 two-way edges.*Distance/);
  await user.solve();
  await expect(user.figure('cost')).toHaveText('6.5');

  await user.menu('importOptions');
  await user.page.getByLabel('Cost from').selectOption('Toll');
  await expect(user.page.getByRole('dialog').getByRole('status')).toContainText('Toll');
  await user.button('Open').click();
  await expect(user.figure('cost')).toHaveText('10');
  writeFileSync(path, 'From;To;Distance;Toll\nB;Goal;4;1\nS;B;2;2\nS;Goal;9;10\n');
  await user.menu('reload');
  await expect(user.figure('cost')).toHaveText('3');
  await user.menu('undo');
  await expect(user.figure('cost')).toHaveText('10');
});

test('a node table and an edge list that are opened together make one map', async ({ user, file }) => {
  await user.answer([
    file('nodes.csv', 'id,x,y\nS,0,0\nGoal,30,40\n'),
    file('edges.csv', 'from,to,cost\nS,Goal,60\n'),
  ]);
  await user.menu('open');
  await expect(user.tabs).toHaveText(['Romania', 'edges']);
  expect((await user.saved(file('both.pathlab'))).graph.nodes.map(({ x }) => x)).toEqual([0, 30]);
});

test('a picture is previewed with its threshold, and cancelling opens nothing', async ({ user, file }) => {
  const path = file(
    'plan.png',
    encode({ width: 4, height: 1, channels: 1, data: Uint8Array.of(255, 150, 0, 255) }),
  );
  const dialog = user.page.getByRole('dialog');
  await user.answer([path], [path]);
  await user.menu('open');
  await user.button('Cancel').click();
  await expect(dialog).toBeHidden();
  await user.menu('open');
  await dialog.getByLabel('Dark is below').fill('200');
  await user.page.keyboard.press('Tab');
  await expect(dialog.getByRole('status')).toContainText('2 walls');
  await user.button('Open').click();
  await expect(user.tabs).toHaveText(['Romania', 'plan']);
});

test('a scenario asks for its map and lists its queries', async ({ user, file }) => {
  await user.answer(
    [file('lost.scen', 'version 1\n0 gone.map 3 1 0 0 1 0 1\n0 gone.map 3 1 0 0 2 0 2\n')],
    [file('found.map', 'type octile\nheight 1\nwidth 3\nmap\n...\n')],
  );
  await user.menu('open');
  await user.button('Choose…').click();
  await expect(user.button('Open')).toBeEnabled();
  await user.page.getByLabel('Query').selectOption('2');
  await expect(user.page.getByRole('dialog').getByRole('status')).toContainText('2,0');
  await user.button('Open').click();
  await expect(user.field('To')).toContainText('2,0');
});

test('on a ROS map, ends, radius and path are in metres', async ({ user, file }) => {
  const rows = ['.......', '###.###', '.......'].flatMap((row, y) => (y === 1 ? [row] : [row, row, row]));
  file('hall.pgm', `P2 7 7 255\n${[...rows.join('')].map((cell) => (cell === '#' ? 0 : 254)).join(' ')}\n`);
  await user.open(
    file(
      'hall.yaml',
      'image: hall.pgm\nresolution: 0.5\norigin: [-1, -1, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n',
    ),
  );
  await user.typeCell('From', '0.75, -0.75 m');
  await user.typeCell('To', '0.75, 2.25');
  await user.solve();
  await expect(user.verdict).toContainText('3 m long');
  await user.export(file('path.csv'), 'Path');
  expect(readFileSync(file('path.csv'), 'utf8')).toContain('x_m,y_m,cost\r\n0,3,6,0.75,-0.75,0\r\n');

  await user.button('Map').click();
  await user.page.getByLabel('Agent’s radius, m').fill('0.4');
  await user.page.keyboard.press('Enter');
  await expect(user.verdict).toContainText(
    'radius of 0.4 m is what blocks the way. The largest that passes is 0.25 m.',
  );
});
