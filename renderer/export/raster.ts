import Konva from 'konva/lib/Core';
import type { Poster } from '#shared/export/poster';
import { Problem } from '#shared/locales/problem';
import type { Size } from '#shared/scene/view';
import { figureShape } from '../canvas/painter';

/** Past either of these, Chromium gives a blank canvas on some machines. */
const MOST = { side: 16_384, pixels: 2 ** 27 };

export function pixelSize({ width, height }: Size, pixelRatio: number): Size {
  return { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
}

export function checkPixelSize(size: Size, pixelRatio: number): void {
  const most = Math.min(
    MOST.side / Math.max(size.width, size.height),
    Math.sqrt(MOST.pixels / (size.width * size.height)),
  );
  const [width, height] = [Math.floor(size.width * most), Math.floor(size.height * most)];
  if (pixelSize(size, pixelRatio).width > width) throw new Problem('export.tooLarge', { width, height });
}

/** A canvas that posters of one size are painted on. */
export class Raster {
  private readonly layer = new Konva.Layer({ listening: false });

  constructor(size: Size, pixelRatio: number) {
    checkPixelSize(size, pixelRatio);
    const { width, height } = pixelSize(size, pixelRatio);
    // Konva multiplies the size by the ratio and rounds down.
    this.layer.getCanvas().setPixelRatio(pixelRatio);
    this.layer.getCanvas().setSize((width + 0.5) / pixelRatio, (height + 0.5) / pixelRatio);
  }

  get canvas(): HTMLCanvasElement {
    return this.layer.getNativeCanvasElement();
  }

  paint({ groups }: Poster): this {
    this.layer.destroyChildren();
    for (const { x, y, clip, figures } of groups)
      this.layer.add(
        new Konva.Group({ x, y, clip: clip && { x: 0, y: 0, ...clip } }).add(figureShape(() => figures)),
      );
    this.layer.drawScene();
    return this;
  }

  async png(): Promise<Blob> {
    const blob = await new Promise<Blob | null>((resolve) => this.canvas.toBlob(resolve));
    if (!blob) throw new Problem('system.memory');
    return blob;
  }

  release(): void {
    this.layer.destroy();
  }
}
