import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, type Driver } from '../driver';
import { dataPath, report } from './report';
import { timedLive } from './steps';

/** Each feature once, from the click until its answer is drawn. Playwright's own steps add about 100 ms. */
async function everything(user: Driver, map: string, open: () => Promise<unknown>): Promise<void> {
  const { page } = user;
  const folder = scratchFolder();
  page.setDefaultTimeout(120_000);
  const until = (button: string, shown: string) => async () => {
    await user.button(button).first().click();
    await page.locator(shown).first().waitFor();
  };
  const exporting =
    (name: string, kind: string, options = {}) =>
    () =>
      user.export(join(folder, name), kind, options);
  const features = {
    open,
    search: () => user.solve(),
    tree: until('Tree', '[aria-label="Search tree"] button'),
    audit: until('Heuristic', 'text=Admissible.'),
    train: until('Train', 'text=Held-out queries'),
    field: until('Field', 'text=Computed on'),
    'back to the steps': until('Step', 'aside table'),
    PNG: exporting('a.png', 'Picture', { Format: 'PNG' }),
    SVG: exporting('a.svg', 'Picture', { Format: 'SVG' }),
    PDF: exporting('a.pdf', 'Picture', { Format: 'PDF' }),
    GIF: exporting('a.gif', 'Animation', { Format: 'GIF' }),
    MP4: exporting('a.mp4', 'Animation', { Format: 'MP4' }),
    'step table': exporting('a.csv', 'Table'),
    save: () => user.saveAs(join(folder, 'a.pathlab')),
    compare: until('Compare', 'tr:nth-child(4) [data-measure=cost]'),
    difference: until('Difference', 'text=They part'),
    batch: async () => {
      await user.button('Batch').click();
      await until('Run Random Queries', '[data-chart]')();
    },
    practise: until('Practise', 'text=Question 1'),
    replan: until('Replan', 'text=Last repair'),
  };
  for (const [name, use] of Object.entries(features)) {
    const [ms, stall] = await timedLive(user, () => use().then(() => user.frames()));
    report(`${map}: ${name} (longest gap between frames ${Math.round(stall)} ms)`, ms, 'ms');
  }
  rmSync(folder, { recursive: true });
}

export const FEATURES = {
  small: (user: Driver) => everything(user, 'Romania', () => user.menu('example.romania')),
  'large-grid': (user: Driver) =>
    everything(user, '1024² caves', () => user.generate('Caves', { Width: 1024, Height: 1024 })),
  'large-graph': (user: Driver) =>
    everything(user, 'Andorra', () => user.open(dataPath('roads', 'andorra.osm.gz'))),
};
