import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, type Driver } from '../driver';
import { dataPath, report } from './report';
import { millionEdges, openLongest, timed, timedLive } from './steps';

async function importing(user: Driver): Promise<void> {
  report('andorra.osm.gz: open', await timed(() => user.open(dataPath('roads', 'andorra.osm.gz'))), 'ms', {
    atMost: 2000,
  });
  const folder = scratchFolder();
  writeFileSync(join(folder, 'million.csv'), millionEdges());
  const [ms, stall] = await timedLive(user, () => user.open(join(folder, 'million.csv')));
  report('A million edges of CSV: open, lay out and draw', ms, 'ms', { atMost: 5000 });
  report('A million edges of CSV: longest gap between frames', stall, 'ms');
  rmSync(folder, { recursive: true });
}

async function exporting(user: Driver): Promise<void> {
  const folder = scratchFolder();
  await openLongest(user, 'Berlin_0_1024');
  await user.solve();
  const write = async (name: string, kind: string, options) => {
    const dialog = await user.exportDialog(kind, options);
    await user.answer(join(folder, name));
    await user.frames();
    return timedLive(user, async () => {
      await dialog.getByRole('button', { name: 'Export…' }).click();
      await dialog.waitFor({ state: 'hidden' });
    });
  };
  report(
    'Berlin_0_1024: PNG 4096 pixels wide',
    (await write('a.png', 'Picture', { Size: 'A given width', Width: 4096 }))[0],
    'ms',
    { atMost: 2000 },
  );
  await write('a.svg', 'Picture', { Format: 'SVG' });
  report('Berlin_0_1024: SVG', statSync(join(folder, 'a.svg')).size / 1e6, 'MB', { atMost: 2 });
  const [ms, stall] = await write('a.gif', 'Animation', { Size: '720p', Seconds: 10 });
  report('Berlin_0_1024: GIF of 10 s at 720p', ms, 'ms', { atMost: 10_000 });
  report('Berlin_0_1024: longest gap between frames meanwhile', stall, 'ms');
  rmSync(folder, { recursive: true });
}

export const FILES = { import: importing, export: exporting };
