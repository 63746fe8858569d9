// Takes the manual's screenshots, and has the app export the README's animation. `npm run pictures`
import { resolve } from 'node:path';
import { Driver } from './driver';

const user = await Driver.start();
const { page } = user;
const slider = page.getByRole('slider', { name: 'Step' });
const take = async (name: string) => {
  await page.locator('nav').hover();
  await page.evaluate(() => document.activeElement.blur());
  await user.frames();
  await page.screenshot({ path: `docs/pictures/${name}.png` });
};

await user.solve();
await slider.fill('4');
await take('search');

await user.menu('example.rooms');
await user.button('Compare').click();
await page.locator('[data-measure=time]', { hasText: /\d/ }).first().waitFor();
await user.menu('toEnd');
await user.menu('colouring.order');
await user.menu('theme.dark');
await take('compare');

await user.menu('theme.light');
await user.button('Replan').click();
await page.getByLabel('Sensor range').fill('6');
await page.keyboard.press('Enter');
await page.getByText('has walked 0').waitFor();
await user.choose('Speed', '16×');
await user.button('Play').click();
await page.getByText('has arrived').waitFor();
await slider.fill('48');
await take('replan');

await user.tabs.first().click();
await user.export(resolve('docs/pictures/romania.gif'), 'Animation', { Size: '540p', Seconds: 8 });
await user.stop();
