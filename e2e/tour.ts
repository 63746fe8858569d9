import { expect } from '@playwright/test';
import type { Driver } from './driver';

/** Visits every mode, panel and dialog, in either language, and calls `look` at each. */
export async function tour(
  user: Driver,
  look: (where: string) => Promise<unknown>,
  file: (name: string, text?: string) => string,
) {
  const { page } = user;
  const segments = page.locator('aside > [role=group] button');
  const panels = async (mode: string, ready: string) => {
    await user.menu(`mode.${mode}`);
    if (mode === 'search') await user.menu('run');
    await page.locator(ready).first().waitFor();
    if (mode !== 'practise') await user.menu('toEnd');
    for (let i = 0; i < Math.max(1, await segments.count()); i++) {
      if (i > 0) await segments.nth(i).click();
      if (mode === 'compare' && i === 2) await page.locator('aside .buttons button').first().click();
      if (mode === 'search' && i === 2) await page.locator('aside .row button').click();
      if (i === 2) await page.locator('aside section:last-of-type table, [data-chart]').first().waitFor();
      await look(`${mode} ${i}`);
    }
  };
  const dismissing = async (where: string, shown: string) => {
    await page.locator(shown).waitFor();
    await look(where);
    await page.keyboard.press('Escape');
    await expect(page.locator(shown)).toHaveCount(0);
  };

  await user.menu('example.overestimate');
  await panels('search', '[data-figure]');
  await panels('compare', '[data-measure]');
  await user.menu('options');
  await dismissing('compared runs', '[data-popup]');
  await panels('practise', 'aside section[aria-label]');
  await panels('replan', 'aside table');
  await user.menu('mode.search');
  await user.menu('run');
  await user.menu('table');
  await look('table');
  await user.menu('table');

  await user.menu('export');
  for (const kind of await (await page.locator('dialog .kinds').elementHandle()).$$('button')) {
    await kind.click();
    await look(`export ${await kind.innerText()}`);
  }
  await dismissing('export', 'dialog');
  for (const dialog of ['palette', 'shortcuts', 'gallery', 'generate', 'about']) {
    await user.menu(dialog);
    await dismissing(dialog, 'dialog');
  }
  await user.menu('options');
  await dismissing('options', '[data-popup]');
  for (const field of [0, 1]) {
    await page.locator('header .field').nth(field).click();
    await dismissing(`field ${field}`, '[data-popup]');
  }
  await user.answer([file('1.pgm', 'P2 2 2 255 0 255 255 255')]);
  await user.menu('open');
  await dismissing('import', 'dialog');

  await user.menu('example.marsh');
  await segments.last().click();
  await user.menu('keyboardPointer');
  await look('grid');
}
