import { seeded } from '../../shared/maps/generators/random';
import type { Driver } from '../driver';
import { dragRate, frameRate } from './frames';
import { median, report } from './report';
import { openLongest, untilDrawn } from './steps';

async function playing(user: Driver): Promise<void> {
  await openLongest(user, 'Berlin_0_1024');
  const rate = await frameRate(user, async () => {
    await user.button('Run').click();
    await user.page.waitForTimeout(11_000);
  });
  report('Berlin_0_1024: playing the longest query from Run on', rate, 'frames/s', { atLeast: 50 });
}

async function firstFrame(user: Driver): Promise<void> {
  await openLongest(user, 'Berlin_0_1024');
  const times = [];
  for (let round = 0; round < 6; round++) {
    await user.page.waitForTimeout(700);
    times.push(await untilDrawn(user, 'Run', 'aside tbody tr'));
    await user.figure('cost').waitFor();
    await user.menu('clear');
  }
  report('Berlin_0_1024: Run to first frame, the first time', times[0], 'ms', { atMost: 100 });
  report('Berlin_0_1024: Run to first frame, median after that', median(times.slice(1)), 'ms', {
    atMost: 100,
  });
}

async function largeGrid(user: Driver): Promise<void> {
  await user.generate('Random walls', { Width: 4096, Height: 4096 });
  for (const [zoom, steps] of [
    ['whole map', 0],
    ['zoomed in', 9],
  ] as const) {
    for (let i = 0; i < steps; i++) await user.page.keyboard.press('=');
    await user.page.keyboard.press('b');
    for (let i = 0; i < 4; i++) await user.page.keyboard.press(steps ? '[' : ']');
    report(`4096² grid, ${zoom}: painting`, await dragRate(user, [540, 360]), 'frames/s', { atLeast: 50 });
    await user.page.keyboard.press('h');
    report(`4096² grid, ${zoom}: panning`, await dragRate(user, [540, 360]), 'frames/s', { atLeast: 50 });
  }
}

async function largeGraph(user: Driver): Promise<void> {
  await user.generate('Road network', { Nodes: 100_000 });
  for (const [zoom, steps] of [
    ['whole map', 0],
    ['zoomed in', 8],
    ['close up', 7],
  ] as const) {
    for (let i = 0; i < steps; i++) await user.page.keyboard.press('=');
    await user.page.keyboard.press('h');
    report(`100,000 nodes, ${zoom}: panning`, await dragRate(user, [540, 360]), 'frames/s', { atLeast: 30 });
    await user.page.keyboard.press('v');
    let x = 540;
    do await user.canvas.hover({ position: { x: (x += 3), y: 360 + x - 540 } });
    while ((await user.canvas.evaluate((canvas) => canvas.style.cursor)) !== 'move');
    report(`100,000 nodes, ${zoom}: dragging a node`, await dragRate(user, [x, 360 + x - 540]), 'frames/s', {
      atLeast: 30,
    });
  }
}

/** Strokes of 300 screen pixels, about 2,000 cells, with a brush of 9, across random walls. */
async function undoMemory(user: Driver): Promise<void> {
  await user.generate('Random walls', { Width: 4096, Height: 4096 });
  for (let i = 0; i < 4; i++) await user.page.keyboard.press(']');
  const devtools = await user.page.context().newCDPSession(user.page);
  const used = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  };
  const before = await used();
  const random = seeded(1);
  for (let stroke = 0; stroke < 1000; stroke++) {
    if (stroke % 50 === 0) await user.page.keyboard.press(stroke % 100 ? 'x' : 'b');
    const [x, y, angle] = [400 + random.below(300), 220 + random.below(300), random.next() * Math.PI];
    const along = (share: number) => [
      x + 150 * share * Math.cos(angle),
      y + 90 + 150 * share * Math.sin(angle),
    ];
    const send = (type, [x, y]: number[]) =>
      devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
    await Promise.all([
      send('mousePressed', along(-1)),
      send('mouseMoved', along(0)),
      send('mouseReleased', along(1)),
    ]);
  }
  report('4096² grid: undo history of 1,000 strokes', (await used()) - before, 'MB', { atMost: 100 });
}

export const EDITING = {
  playing,
  'first-frame': firstFrame,
  grid: largeGrid,
  graph: largeGraph,
  undo: undoMemory,
};
