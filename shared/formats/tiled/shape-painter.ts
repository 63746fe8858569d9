import { Problem } from '../../locales/problem';
import type { Grid } from '../../maps/grid';
import { MAX_CELLS } from '../../maps/limits';
import type { Point, Shape } from './shapes';

export type Cover = 'overlap' | 'centre';

/** In cells: a side that strays less than this over a border does not take the cell beyond it. */
const SLACK = 1e-4;
/** What a row costs, in filled cells. */
const ROW_WORK = 32;

/** Fills shapes into a grid. A short file can hold many shapes as large as the map, so the work is limited. */
export class ShapePainter {
  private work = 0;

  constructor(
    private readonly grid: Grid,
    private readonly cover: Cover,
  ) {}

  paint({ points, closed }: Shape, terrain: number): void {
    const sides = points.map((point, i): [Point, Point] => [
      point,
      points[i + 1] ?? (closed ? points[0] : point),
    ]);
    if (closed) this.fillCentres(sides, terrain);
    // A line covers no centre, and along a border it overlaps no cell: it takes the cells beyond the border.
    if (!closed || this.cover === 'overlap')
      for (const side of sides) this.trace(side, closed ? -SLACK : SLACK, terrain);
  }

  private fillCentres(sides: [Point, Point][], terrain: number): void {
    const crossings = new Map<number, number[]>();
    for (const [[ax, ay], [bx, by]] of sides) {
      this.eachRow(Math.ceil(Math.min(ay, by) - 0.5), Math.ceil(Math.max(ay, by) - 0.5) - 1, (y) => {
        if (!crossings.has(y)) crossings.set(y, []);
        crossings.get(y)!.push(ax + ((bx - ax) * (y + 0.5 - ay)) / (by - ay));
      });
    }
    for (const [y, xs] of crossings) {
      xs.sort((a, b) => a - b);
      for (let i = 0; i < xs.length; i += 2)
        this.fill(y, Math.ceil(xs[i] - 0.5), Math.ceil(xs[i + 1] - 0.5) - 1, terrain);
    }
  }

  /** `reach` moves the far end of each run: back from a border, or over it. */
  private trace([[ax, ay], [bx, by]]: [Point, Point], reach: number, terrain: number): void {
    const [top, bottom] = [Math.min(ay, by), Math.max(ay, by)];
    const xAt = (y: number): number =>
      ax + ((bx - ax) * (Math.min(Math.max(y, top), bottom) - ay)) / (by - ay);
    this.eachRow(Math.floor(top + SLACK), Math.floor(bottom + reach), (y) => {
      const [p, q] = ay === by ? [ax, bx] : [xAt(y), xAt(y + 1)];
      this.fill(y, Math.floor(Math.min(p, q) + SLACK), Math.floor(Math.max(p, q) + reach), terrain);
    });
  }

  private eachRow(first: number, last: number, visit: (y: number) => void): void {
    for (let y = Math.max(first, 0); y <= Math.min(last, this.grid.height - 1); y++) {
      this.spend(ROW_WORK);
      visit(y);
    }
  }

  private fill(y: number, first: number, last: number, terrain: number): void {
    const { cells, width } = this.grid;
    const [from, to] = [Math.max(first, 0), Math.min(last + 1, width)];
    if (!(from < to)) return;
    this.spend(to - from);
    cells.fill(terrain, y * width + from, y * width + to);
  }

  private spend(work: number): void {
    if ((this.work += work) > 4 * MAX_CELLS) throw new Problem('tiled.tooManyShapes');
  }
}
