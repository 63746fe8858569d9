import { seeded } from '../../shared/maps/generators/random';
import type { Driver } from '../driver';
import { frameRate } from './frames';
import { median, report } from './report';
import { openLongest } from './steps';

/** From moving the slider until the frame with the map and the inspector has been painted. */
async function seeking(user: Driver): Promise<void> {
  await user.generate('Random walls', { Width: 1100, Height: 1100, 'Walls, %': 10 });
  await user.choose('Algorithm', /^Dijkstra/);
  await user.solve();
  await user.page.waitForTimeout(1000);
  const slider = user.page.getByRole('slider', { name: 'Step' });
  const last = Number(await slider.getAttribute('max'));
  const random = seeded(1);
  const times = [];
  for (const step of [0, last, 0, last, ...Array.from({ length: 40 }, () => random.below(last))]) {
    await user.page.waitForTimeout(120);
    times.push(
      await slider.evaluate(async (input: HTMLInputElement, step) => {
        const began = performance.now();
        input.value = String(step);
        input.dispatchEvent(new Event('input', { bubbles: true }));
        await Promise.resolve();
        await new Promise(requestAnimationFrame);
        await new Promise((done) => setTimeout(done));
        return performance.now() - began;
      }, step),
    );
  }
  report(`Seek among ${last} expansions: median`, median(times), 'ms', { atMost: 50 });
  report(`Seek among ${last} expansions: slowest of ${times.length}`, Math.max(...times), 'ms', {
    atMost: 50,
  });
}

async function panes(user: Driver): Promise<void> {
  await openLongest(user, 'Aftershock');
  const rate = await frameRate(user, async () => {
    await user.button('Compare').click();
    await user.page.waitForTimeout(11_000);
  });
  report('Aftershock (512²): four panes playing', rate, 'frames/s', { atLeast: 50 });
}

export const EXPLAINING = { seek: seeking, panes };
