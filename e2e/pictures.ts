// Takes the manual's screenshots. `npm run pictures`
import { Driver } from './driver';

const user = await Driver.start();
const { page } = user;
const take = async (name: string) => {
  await user.canvas.hover({ position: { x: 600, y: 30 } });
  await page.evaluate(() => document.activeElement.blur());
  await user.frames();
  await page.screenshot({ path: `docs/pictures/${name}.png` });
};

await user.solve();
await page.getByRole('slider', { name: 'Step' }).fill('4');
await take('search');
await user.stop();
