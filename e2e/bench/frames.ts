import { setTimeout } from 'node:timers/promises';
import { Driver } from '../driver';

/** A fresh app for one measurement. */
export async function inWindow(measure: (user: Driver) => Promise<void>): Promise<void> {
  const user = await Driver.start();
  try {
    await measure(user);
  } finally {
    await user.stop();
  }
  if (user.errors.length > 0) throw new Error(user.errors.join('\n'));
}

/** Frames a second while `action` runs. Only frames in which a canvas was drawn again count. */
export async function frameRate({ page }: Driver, action: () => Promise<unknown>): Promise<number> {
  const meter = await page.evaluateHandle(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    const state = { frames: 0, drawn: false, began: performance.now(), running: true, clearRect };
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      state.drawn = true;
      clearRect.apply(this, box);
    };
    const tick = () => {
      if (state.drawn) state.frames++;
      state.drawn = false;
      if (state.running) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return state;
  });
  await action();
  return meter.evaluate((state) => {
    state.running = false;
    CanvasRenderingContext2D.prototype.clearRect = state.clearRect;
    return (1000 * state.frames) / (performance.now() - state.began);
  });
}

/** The frame rate while the mouse is dragged in circles for three seconds, at a real mouse's 125 moves a second. */
export async function dragRate(user: Driver, from: number[]): Promise<number> {
  const [x, y] = await user.onPage(from);
  const devtools = await user.page.context().newCDPSession(user.page);
  const send = (type, turn: number) =>
    devtools.send('Input.dispatchMouseEvent', {
      type,
      x: x + 150 * Math.sin(turn),
      y: y + 120 * (1 - Math.cos(turn)),
      button: 'left',
      clickCount: 1,
    });
  await send('mousePressed', 0);
  const rate = await frameRate(user, async () => {
    const moves = [];
    for (const began = performance.now(); performance.now() < began + 3000; await setTimeout(8))
      moves.push(send('mouseMoved', (performance.now() - began) / 300));
    await Promise.all(moves);
  });
  await send('mouseReleased', 0);
  return rate;
}
