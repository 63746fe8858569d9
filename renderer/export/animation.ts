import { sampleFrames } from '#shared/export/frames';
import type { ExtensionOf } from '#shared/export/kinds';
import { Problem } from '#shared/locales/problem';
import type { GifMessage } from './gif-worker';
import GifWorker from './gif-worker?worker';

export interface Film {
  lastStep: number;
  seconds: number;
  canvas: HTMLCanvasElement;
  /** Paints a step on the canvas. */
  paint(step: number): void;
  signal: AbortSignal;
  progress(share: number): void;
}

/** A GIF counts time in hundredths of a second. */
const PER_SECOND = { gif: 10, video: 25 };

/** Paints each frame in turn, leaving the window time to draw between them. */
async function* frames(
  { lastStep, seconds, paint, signal, progress }: Film,
  perSecond: number,
): AsyncGenerator<number> {
  const all = sampleFrames(lastStep, seconds, perSecond);
  for (const [i, { step, length }] of all.entries()) {
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    paint(step);
    yield length;
    progress((i + 1) / all.length);
  }
}

async function gif(film: Film): Promise<Uint8Array> {
  const { canvas, lastStep } = film;
  const worker = new GifWorker();
  const send = (message: GifMessage, transfer: Transferable[] = []): Promise<Uint8Array> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(message, transfer);
    });
  const image = (): ImageData => canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  try {
    const sample = new Uint8ClampedArray(3 * 4 * canvas.width * canvas.height);
    [lastStep, lastStep >> 1, lastStep >> 3].forEach((step, i) => {
      film.paint(step);
      sample.set(image().data, (i * sample.length) / 3);
    });
    // The next frame is painted while the worker packs this one.
    let packing = send({ sample }, [sample.buffer]);
    for await (const length of frames(film, PER_SECOND.gif)) {
      const next = image();
      await packing;
      packing = send({ image: next, ms: (1000 * length) / PER_SECOND.gif }, [next.data.buffer]);
    }
    await packing;
    return await send(null);
  } finally {
    worker.terminate();
  }
}

async function video(film: Film, extension: 'mp4' | 'webm'): Promise<Uint8Array> {
  const media = await import('./video-library');
  const { canvas } = film;
  const codec = extension === 'mp4' ? 'avc' : 'vp9';
  if (!(await media.canEncodeVideo(codec, { width: canvas.width, height: canvas.height })))
    throw new Problem('export.noEncoder', { name: extension.toUpperCase() });
  const output = new media.Output({
    format:
      extension === 'mp4'
        ? new media.Mp4OutputFormat({ fastStart: 'in-memory' })
        : new media.WebMOutputFormat(),
    target: new media.BufferTarget(),
  });
  const source = new media.CanvasSource(canvas, { codec, bitrate: media.QUALITY_VERY_HIGH });
  output.addVideoTrack(source, { frameRate: PER_SECOND.video });
  await output.start();
  try {
    let count = 0;
    // A constant rate, which is what slide programs expect.
    for await (const length of frames(film, PER_SECOND.video)) {
      for (let i = 0; i < length && !film.signal.aborted; i++)
        await source.add(count++ / PER_SECOND.video, 1 / PER_SECOND.video);
    }
    film.signal.throwIfAborted();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer!);
}

export function encodeFilm(film: Film, extension: ExtensionOf<'animation'>): Promise<Uint8Array> {
  return extension === 'gif' ? gif(film) : video(film, extension);
}
