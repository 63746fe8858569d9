import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

const romania = readFileSync('shared/cases/romania.py', 'utf8');

test('a pasted dict of dicts and an opened matrix can be searched', async ({ user }) => {
  await user.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), romania);
  await user.page.keyboard.press('ControlOrMeta+V');
  await expect(user.tabs).toHaveText(['Romania', 'Pasted map•']);
  await user.choose('From', 'Arad');
  await user.solve();
  await expect(user.figure('cost')).toHaveText('418');
  await expect(user.figure('expanded')).toHaveText('5');

  await user.open(`${process.cwd()}/shared/cases/grid-5x5.py`);
  await user.solve();
  await expect(user.figure('cost')).toHaveText('8');
});

test('bad files get a message that names the cause, and the open map is untouched', async ({
  user,
  file,
}) => {
  await user.solve();
  for (const [name, contents, cause] of [
    ['empty.map', '', /is empty/],
    ['cut.map', 'type octile\nheight 3\nwidth 2\nmap\n..\n', /truncated/],
    ['cut.pathlab', '{"pathlab": 1, "graph": {"nodes": [', /truncated/],
    ['foreign.pathlab', '<html></html>', /not a Pathlab/],
    ['negative.py', "g = {'a': {'b': -2}}", /-2/],
    ['walled.py', 'grid = [[1, 0], [0, 0]]\nstart = (0, 0)\nend = (1, 1)', /in a wall/],
  ] as const) {
    await user.answer([file(name, contents)]);
    await user.menu('open');
    await expect(user.page.getByRole('alert').filter({ hasText: `Could not open ${name}` })).toContainText(
      cause,
    );
  }
  await expect(user.tabs).toHaveText(['Romania']);
  await expect(user.figure('cost')).toHaveText('418');
});

test('unsaved work is asked about before a tab or the window closes', async ({ user, file }) => {
  const closeWindow = () =>
    user.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await user.doubleClick([500, 100]);
  await user.typeInPlace('Cluj');
  await user.answer('Cancel', 'Cancel');
  await user.menu('close');
  await closeWindow();
  await expect.poll(() => user.asked()).toEqual(Array(2).fill('Save the changes to “Romania”?'));
  await expect(user.tabs).toHaveText(['Romania•']);

  await user.answer('Save', file('kept.pathlab'));
  await Promise.all([user.app.waitForEvent('close'), closeWindow()]);
  expect(readFileSync(file('kept.pathlab'), 'utf8')).toContain('Cluj');
});

test('Save never overwrites an imported file, and undoing back to the saved map is no change', async ({
  user,
  file,
}) => {
  await user.open(file('roads.py', romania));
  await user.answer(file('roads.py'));
  await user.menu('save');
  await expect.poll(() => existsSync(file('roads.py.pathlab'))).toBe(true);
  expect(readFileSync(file('roads.py'), 'utf8')).toBe(romania);

  await user.choose('From', 'Iasi');
  await expect(user.page).toHaveTitle(/•/);
  await user.menu('undo');
  await expect(user.page).not.toHaveTitle(/•/);
});
