// Times the real window. `npm run bench:window [-- PART…]`
import { readFileSync } from 'node:fs';
import type { Driver } from '../driver';
import { frameRate, inWindow } from './frames';
import { dataPath, report, runParts } from './report';

/** Opens a Moving AI map with its scenario's longest query. */
async function openLongest(user: Driver, name: string): Promise<void> {
  const rows = readFileSync(dataPath('movingai', `${name}.map.scen`), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(/\s+/));
  const [longest] = rows.sort((a, b) => Number(b[8]) - Number(a[8]));
  const began = performance.now();
  await user.open(dataPath('movingai', `${name}.map`));
  report(`${name}: open`, performance.now() - began, 'ms');
  await user.typeCell('From', longest.slice(4, 6).join());
  await user.typeCell('To', longest.slice(6, 8).join());
}

async function playing(user: Driver): Promise<void> {
  await openLongest(user, 'Berlin_0_1024');
  const rate = await frameRate(user, async () => {
    await user.button('Run').click();
    await user.page.waitForTimeout(11_000);
  });
  report('Berlin_0_1024: playing the longest query from Run on', rate, 'frames/s', { atLeast: 50 });
}

await runParts({ playing: () => inWindow(playing) });
