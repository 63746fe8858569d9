import { pixelOf } from './colour';
import { edgeGrouper, groupColours } from './edge-groups';
import type { Bitmap, Picture } from './figures';
import { edgesNear } from './graph-culling';
import type { GraphGeometry } from './graph-geometry';
import type { Showing } from './showing';
import { boxOnScreen, contains, visibleBox, type Box } from './view';

/** Room to pan into, in screen pixels. */
const PAN_MARGIN = 320;
const INK = 220;

function momentOf({ cursor, tint }: Showing): string {
  return [cursor?.step, cursor?.entries, tint?.follows?.map(({ step }) => step)].join();
}

/**
 * The edges of a crowded view as one picture, which is kept while the view is only panned. Without a GPU,
 * stroking them would take several frames. The edges of nodes that are being moved are left out of it.
 */
export class EdgeSheet {
  readonly loose: Int32Array;
  private readonly bitmap: Bitmap;
  private readonly box: Box;
  private readonly moment: string;
  private readonly version: number;

  constructor(
    private readonly geometry: GraphGeometry,
    private readonly showing: Showing,
    previous?: EdgeSheet,
  ) {
    const { view, theme, cursor, tint } = showing;
    this.moment = momentOf(showing);
    this.version = geometry.version;
    const box = (this.box = visibleBox(view, previous?.differsInPlaceOnly(showing) ? PAN_MARGIN : 0));
    const scale = view.scale * view.pixelRatio;
    const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
    this.bitmap = { width, height, pixels: new Int32Array(width * height), version: 0 };

    const { x, y, moved, graph } = geometry;
    const { from, to } = graph.edges;
    const colours = groupColours(theme).map((colour) => pixelOf(colour) & 0xffffff);
    const shades = tint?.colours(theme).map((colour) => pixelOf(colour) & 0xffffff) ?? [];
    const groupOf = edgeGrouper(geometry, cursor);
    const [left, top] = [box.x + 0.5 / scale, box.y + 0.5 / scale];
    const isLoose = (edge: number): boolean =>
      moved.size > 0 && (moved.has(from[edge]) || moved.has(to[edge]));
    const near = edgesNear(geometry, box);
    for (let i = 0; i < near.length; i++) {
      const edge = near[i];
      if (isLoose(edge)) continue;
      const a = from[edge];
      const b = to[edge];
      this.line(
        (x[a] - left) * scale,
        (y[a] - top) * scale,
        (x[b] - x[a]) * scale,
        (y[b] - y[a]) * scale,
        (tint ? shades[Math.max(tint.shadeOf(a), tint.shadeOf(b))] : undefined) ?? colours[groupOf(edge)],
      );
    }
    this.loose =
      moved.size > 0
        ? graph.edges.from
            .subarray(0, graph.edges.length)
            .map((_, edge) => edge)
            .filter((edge) => graph.edges.flags[edge] && isLoose(edge))
        : new Int32Array();
  }

  serves(showing: Showing): boolean {
    const { x, y, width, height } = visibleBox(showing.view, -1);
    return (
      this.differsInPlaceOnly(showing) &&
      contains(this.box, { x, y }) &&
      contains(this.box, { x: x + width, y: y + height })
    );
  }

  picture({ view }: Showing): Picture {
    return { kind: 'picture', ...boxOnScreen(view, this.box), bitmap: this.bitmap };
  }

  private differsInPlaceOnly(showing: Showing): boolean {
    const { view, theme, cursor, tint } = showing;
    const mine = this.showing;
    const sameLook =
      view.scale === mine.view.scale && view.pixelRatio === mine.view.pixelRatio && theme === mine.theme;
    return (
      sameLook &&
      cursor === mine.cursor &&
      tint === mine.tint &&
      momentOf(showing) === this.moment &&
      this.geometry.version === this.version
    );
  }

  private line(x: number, y: number, dx: number, dy: number, colour: number): void {
    const { width, height } = this.bitmap;
    if (Math.abs(dx) >= Math.abs(dy))
      this.run(
        dx < 0 ? x + dx : x,
        dx < 0 ? y + dy : y,
        Math.abs(dx),
        dy / dx,
        1,
        width,
        width - 1,
        height - 1,
        colour,
      );
    else
      this.run(
        dy < 0 ? y + dy : y,
        dy < 0 ? x + dx : x,
        Math.abs(dy),
        dx / dy,
        width,
        1,
        height - 1,
        width - 1,
        colour,
      );
  }

  /** A line smoothed as in Wu's algorithm, with u along its longer side and v across it. */
  private run(
    u0: number,
    v0: number,
    length: number,
    slope: number,
    uStride: number,
    vStride: number,
    lastU: number,
    lastV: number,
    colour: number,
  ): void {
    const { pixels } = this.bitmap;
    const end = Math.min(lastU, u0 + length);
    for (let u = u0 < 0 ? 0 : Math.floor(u0) + 1; u <= end; u++) {
      const v = v0 + (u - u0) * slope;
      if (!(v >= 0 && v < lastV)) continue;
      const share = ((v - (v | 0)) * INK) | 0;
      const at = Math.imul(u, uStride) + Math.imul(v | 0, vStride);
      pixels[at] = (Math.min(255, (pixels[at] >>> 24) + INK - share) << 24) | colour;
      pixels[at + vStride] = (Math.min(255, (pixels[at + vStride] >>> 24) + share) << 24) | colour;
    }
  }
}
