import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readMap } from '../shared/formats/catalogue';
import { expect, test } from './fixtures';

const tiny = (goal: string) =>
  `{"pathlab":1,"start":[0,0],"goals":[[${goal}]],"grid":{"width":3,"height":1,"rows":["..."]}}`;

test('work is recovered after the app is killed, untitled maps included', async ({ start, file }) => {
  let user = await start(file('row.pathlab', tiny('1,0')));
  await expect(user.tabs).toHaveText(['Romania', 'row']);
  await user.typeCell('To', '2,0');
  await user.menu('newGraph');
  await user.doubleClick([300, 300]);
  await user.typeInPlace('Survivor');
  await user.page.waitForTimeout(2000);
  await user.kill();

  user = await start();
  await expect(user.tabs).toHaveText(['Romania', 'row•', 'Untitled graph•']);
  await expect(user.page.getByText('Unsaved work was recovered')).toBeVisible();
  await expect(user.field('From')).toContainText('Survivor');
  await user.tabs.nth(1).click();
  await user.menu('save');
  await expect(user.tabs.nth(1)).toHaveText('row');
  expect(JSON.parse(readFileSync(file('row.pathlab'), 'utf8')).goals).toEqual([[2, 0]]);

  await user.answer('Don’t Save');
  await user.quit();
  user = await start();
  await expect(user.tabs).toHaveText(['Romania', 'row']);
});

test('killed during a save, 20 times, the file is always the old or the new version', async ({
  start,
  file,
}) => {
  test.setTimeout(240_000);
  const path = file('big.pathlab');
  const startOnDisk = async () => (await readMap(path, readFileSync(path))).document.query.start;
  let user = await start();
  await user.generate('Random walls', { Width: 2000, Height: 2000, 'Walls, %': 0 });
  await user.saveAs(path);

  let caughtMidway = 0;
  for (let round = 1; round <= 20; round++) {
    const before = await startOnDisk();
    await user.typeCell('From', `${round},0`);
    // Main kills itself at a sign of the save in the folder: the first in odd rounds, a later one in even.
    await user.app.evaluate(
      (_, { folder, delay }) => {
        const kill = () => process.kill(process.pid, 'SIGKILL');
        process
          .getBuiltinModule('node:fs')
          .watch(
            folder,
            (_event, name) => name.startsWith('big') && (delay ? setTimeout(kill, delay) : kill()),
          );
      },
      { folder: file(''), delay: round % 2 ? 0 : round * 2 },
    );
    await user.answer('Replace');
    await Promise.all([
      user.app.waitForEvent('close'),
      user.page.keyboard.press('ControlOrMeta+s').catch(() => {}),
    ]);
    const after = await startOnDisk();
    expect([before, round]).toContain(after);
    if (after === before) caughtMidway++;
    if (round < 20) user = await start();
  }
  expect(caughtMidway).toBeGreaterThan(0);
});

test('a failed save keeps the map unsaved, and a file that changed on disk is asked about', async ({
  user,
  file,
}) => {
  await user.open(file('row.pathlab', tiny('1,0')));
  await user.typeCell('To', '2,0');
  await user.answer(file('row.pathlab/inside.pathlab'));
  await user.menu('saveAs');
  await expect(user.page.getByRole('alert')).toContainText('Could not save row.pathlab');
  await expect(user.tabs.last()).toHaveText('row•');
  expect(readFileSync(file('row.pathlab'), 'utf8')).toBe(tiny('1,0'));

  writeFileSync(file('row.pathlab'), tiny('0, 0'));
  await user.answer('Cancel', 'Replace');
  await user.menu('save');
  await expect.poll(async () => (await user.asked()).at(-1)).toContain('has been changed by something else');
  expect(readFileSync(file('row.pathlab'), 'utf8')).toBe(tiny('0, 0'));
  await user.menu('save');
  await expect(user.tabs.last()).toHaveText('row');
});

test('files arrive by drop, from a second launch and from the recent list; the desk returns', async ({
  start,
  file,
}) => {
  let user = await start();
  const devtools = await user.page.context().newCDPSession(user.page);
  const data = { items: [], files: [file('dropped.pathlab', tiny('1,0'))], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data });
  await expect(user.tabs).toHaveText(['Romania', 'dropped']);
  await user.menu('close');

  const flags = [
    `--user-data-dir=${file('user-data')}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  file('second.pathlab', tiny('2,0'));
  expect(
    spawnSync(process.env.PATHLAB_ELECTRON, [process.cwd(), ...flags, 'second.pathlab'], {
      cwd: file(''),
      timeout: 20_000,
    }).status,
  ).toBe(0);
  await expect(user.tabs).toHaveText(['Romania', 'second']);
  await user.menu('recent 1');
  await expect(user.tabs).toHaveText(['Romania', 'second', 'dropped']);

  await user.tabs.nth(1).click();
  await user.menu('inspector');
  await user.resize(1100, 700);
  await user.quit();
  user = await start();
  await expect(user.tabs).toHaveText(['Romania', 'second', 'dropped']);
  await expect(user.page).toHaveTitle(/^second/);
  await expect(user.page.getByRole('complementary')).toBeHidden();
  expect(await user.page.evaluate(() => innerWidth)).toBe(1100);
});

test('the app starts, and warns, when it cannot keep work for recovery', async ({ start, file }) => {
  mkdirSync(file('user-data'));
  file('user-data/recovery', 'not a folder');
  const user = await start();
  await expect(user.page.getByText('Your changes are not being kept for recovery')).toBeVisible();
});
