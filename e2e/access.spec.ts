import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from './fixtures';
import { tour } from './tour';

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing serious in any mode or dialog, in the ${theme} theme`, async ({ user, file }) => {
    test.setTimeout(150_000);
    await user.menu(`theme.${theme}`);
    await user.page.evaluate(axe);
    const faults = new Set();
    await tour(
      user,
      async (where) => {
        const { violations } = await user.page.evaluate(() =>
          globalThis.axe.run({ resultTypes: ['violations'] }),
        );
        for (const { id, impact, nodes } of violations)
          if (['serious', 'critical'].includes(impact))
            faults.add(`${where}: ${id} ${nodes[0].html.slice(0, 110)}`);
      },
      file,
    );
    expect([...faults]).toEqual([]);
  });
}

/** Names of things, of formats and of keys, which Chinese writes in Latin letters too. */
const NAMES =
  /Pathlab|English|Language|Electron|Dijkstra|Theta|Lite|Prim|Moving|Python|GraphML|GeoJSON|Markdown|LaTeX|WebM|Letter|Berkeley|Ctrl|Shift|Alt|Enter|Esc(ape)?|Space|Home|End|Delete|Tab|rhs|pgm|Romania/g;

test('no English is left in the Chinese interface', async ({ user, file }) => {
  await user.menu('language.zh');
  const words = new Set();
  const note = (text, where) =>
    text
      .replace(NAMES, '')
      .match(/[A-Za-z][a-z]{2,}/g)
      ?.forEach((word) => words.add(`${word} (${where})`));
  await tour(
    user,
    async (where) => {
      const text = await user.page.evaluate(() => {
        const copy = document.body.cloneNode(true);
        for (const foreign of copy.querySelectorAll('pre')) foreign.remove();
        const attributes = [...copy.querySelectorAll('*')].flatMap((element) =>
          ['title', 'aria-label', 'placeholder'].map((name) => element.getAttribute(name)),
        );
        for (const element of copy.querySelectorAll('*')) element.append(' ');
        return [copy.textContent, ...attributes].join(' ');
      });
      note(text, where);
    },
    file,
  );
  note(
    await user.app.evaluate(({ Menu }) =>
      JSON.stringify(
        Menu.getApplicationMenu().items.map(function labels({ label, submenu }) {
          return [label, submenu?.items.map(labels) ?? []];
        }),
      ),
    ),
    'menu',
  );
  expect([...words]).toEqual([]);
});

test('a graph is drawn and a grid is painted from the keyboard alone', async ({ user }) => {
  const { page } = user;
  const keys = async (list) => {
    for (const key of list.split(' ')) {
      await page.keyboard.press(key.replace(/(Left|Right|Up|Down)$/, 'Arrow$1'));
      await user.frames();
    }
  };
  await keys('ControlOrMeta+N k n Enter');
  await user.typeInPlace('Home');
  await keys(`Space${' Shift+Right'.repeat(6)} Space`);
  await user.typeInPlace('7');
  await keys('g Enter Left');
  await expect(page.getByRole('status').filter({ hasText: /^Home/ })).toBeVisible();
  await keys('k r');
  await expect(user.figure('cost')).toHaveText('7');

  await keys('ControlOrMeta+Shift+N k Right Right Up Up Space Down Down Down Down Space');
  await expect(page.getByRole('status').filter({ hasText: '6,12 Wall' })).toBeVisible();
  await keys('Escape r');
  await expect(user.figure('cost')).toHaveText('29');
  await keys('ControlOrMeta+I Home Right');
  await expect(page.locator('[aria-live=polite]')).toContainText('Expanded 4,10');
});
