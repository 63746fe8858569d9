import { eachRun, type Runs } from '../maps/cell-runs';
import { Clearance, hasBody } from '../maps/clearance';
import { WALL, type Grid } from '../maps/grid';
import { type Cursor } from '../trace/cursor';
import { blend, pixelOf } from './colour';
import type { Bitmap, Picture } from './figures';
import type { Tint } from './findings';
import { cellColour, MARKS } from './marks';
import type { Showing } from './showing';
import type { Theme } from './theme';
import { toScreen, visibleBox } from './view';

/** Pixels along a tile's side. */
const TILE = 256;
/** Changes are tracked in blocks of 2^5 cells a side, which is also the most cells that one pixel averages. */
const BLOCK_BITS = 5;
const BLOCK = 1 << BLOCK_BITS;
const MOST_TILES = 300;
/** Past this many steps it is quicker to repaint all than to list what they touched. */
const LONG_SEEK = 150_000;

/** After the marks: a cell that is too near a wall for the agent. */
const TOO_NEAR = 7;

interface Followed {
  cursor: Cursor | null;
  step: number;
  entries: number;
}

interface Tile extends Bitmap {
  paintedAt: number;
}

export function terrainColour({ palette }: Grid, index: number, theme: Theme): string {
  return palette[index].colour ?? (palette[index].passable ? theme.floor : theme.wall);
}

/**
 * A grid and the search on it, as pixels. At level n a pixel averages 2^n × 2^n cells, so thin walls
 * fade as the view zooms out and never vanish. Tiles are painted when seen, and only where they changed.
 */
export class GridTiles {
  private readonly tiles = new Map<string, Tile>();
  private readonly blocksAcross: number;
  private readonly changedAt: Int32Array;
  private clock = 1;
  private theme: Theme | null = null;
  private palette: Grid['palette'] | null = null;
  private tint: Tint | null = null;
  private radius = 0;
  private clearance: Clearance | null = null;
  /** The search and those that the tint follows, as they stood in the last picture. */
  private followed: Followed[] = [];
  /** At 8 × the palette index + the mark. */
  private colours = new Int32Array();
  private shades = new Int32Array();
  private readonly row = new Int32Array(BLOCK);
  private readonly sums = new Int32Array(3 * BLOCK);

  constructor(readonly grid: Grid) {
    this.blocksAcross = Math.ceil(grid.width / BLOCK);
    this.changedAt = new Int32Array(this.blocksAcross * Math.ceil(grid.height / BLOCK));
  }

  touchRuns(runs: Runs): void {
    const box = this.clearance?.update(runs);
    for (let y = box?.y ?? 0; box && y < box.y + box.height; y++)
      this.touchRun(y * this.grid.width + box.x, box.width);
    eachRun(runs, (first, length) => this.touchRun(first, length));
  }

  private touchRun(first: number, length: number): void {
    for (let cell = first; cell < first + length; cell += BLOCK) this.touch(cell);
    this.touch(first + length - 1);
  }

  private touch(cell: number): void {
    const y = (cell / this.grid.width) | 0;
    this.changedAt[(y >> BLOCK_BITS) * this.blocksAcross + ((cell - y * this.grid.width) >> BLOCK_BITS)] =
      this.clock;
  }

  pictures(showing: Showing): Picture[] {
    const { view } = showing;
    this.follow(showing);
    const level = Math.max(
      0,
      Math.min(BLOCK_BITS, Math.ceil(-Math.log2(view.scale * view.pixelRatio) - 0.5)),
    );
    const span = TILE << level;
    const box = visibleBox(view);
    const right = Math.min(this.grid.width, box.x + box.width);
    const bottom = Math.min(this.grid.height, box.y + box.height);
    const pictures: Picture[] = [];
    for (let y = Math.max(0, Math.floor(box.y / span)) * span; y < bottom; y += span) {
      for (let x = Math.max(0, Math.floor(box.x / span)) * span; x < right; x += span) {
        const bitmap = this.tile(level, x, y);
        const width = Math.min(span, this.grid.width - x) * view.scale;
        const height = Math.min(span, this.grid.height - y) * view.scale;
        pictures.push({ kind: 'picture', ...toScreen(view, { x, y }), width, height, bitmap });
      }
    }
    this.clock++;
    return pictures;
  }

  /** Notes what has changed since the last picture. */
  private follow({ theme, cursor, tint = null }: Showing): void {
    const reshaped = this.grid.palette !== this.palette || this.grid.radius !== this.radius;
    if (reshaped)
      [this.radius, this.clearance] = [
        this.grid.radius,
        hasBody(this.grid) ? new Clearance(this.grid) : null,
      ];
    if (reshaped || theme !== this.theme || tint !== this.tint) {
      this.mixColours(theme);
      this.shades = Int32Array.from(tint?.colours(theme) ?? [], pixelOf);
      this.changedAt.fill(this.clock);
    }
    this.followed = [cursor, ...(tint?.follows ?? [])].map((cursor, i) => {
      const now = { cursor, step: cursor?.step ?? -1, entries: cursor?.entries ?? 0 };
      const was = this.followed[i] ?? { ...now, cursor: null };
      if (cursor !== was.cursor) for (const each of [was, now]) this.touchSteps(each.cursor, -1, each.step);
      // The earlier of the two steps may have been shown only in part.
      else if (now.step !== was.step || now.entries !== was.entries)
        this.touchSteps(cursor, Math.max(-1, Math.min(now.step, was.step) - 1), Math.max(now.step, was.step));
      return now;
    });
    [this.theme, this.palette, this.tint] = [theme, this.grid.palette, tint];
  }

  private touchSteps(cursor: Cursor | null, after: number, through: number): void {
    if (!cursor || after === through) return;
    if (through - after > LONG_SEEK) return void this.changedAt.fill(this.clock);
    const { trace } = cursor;
    const { taken, firstChild } = trace.columns;
    for (let step = after + 1; step <= through; step++)
      if (taken[step] >= 0) this.touch(trace.placeOf(taken[step]));
    for (let entry = firstChild[after + 1], end = trace.entriesAfter(through); entry < end; entry++)
      this.touch(trace.placeOf(entry));
  }

  private mixColours(theme: Theme): void {
    const { palette } = this.grid;
    this.colours = new Int32Array(8 * palette.length);
    palette.forEach(({ colour, passable }, index) => {
      const ground = pixelOf(terrainColour(this.grid, index, theme));
      // Terrain shows through the search; a wall that has just been drawn over it hides it.
      const over = (ink: string): number =>
        !passable ? ground : colour ? blend(ground, pixelOf(ink)) : pixelOf(ink);
      for (const mark of MARKS)
        this.colours[8 * index + mark] = mark ? over(cellColour(mark, theme)) : ground;
      this.colours[8 * index + TOO_NEAR] = over(theme.margin);
    });
  }

  private tile(level: number, left: number, top: number): Tile {
    const right = Math.min(this.grid.width, left + (TILE << level));
    const bottom = Math.min(this.grid.height, top + (TILE << level));
    const key = `${level} ${left} ${top}`;
    const [width, height] = [((right - left - 1) >> level) + 1, ((bottom - top - 1) >> level) + 1];
    const tile = this.tiles.get(key) ?? {
      width,
      height,
      pixels: new Int32Array(width * height),
      version: 0,
      paintedAt: -1,
    };
    // A Map keeps its order of insertion, so the first tile is the one seen longest ago.
    this.tiles.delete(key);
    if (this.tiles.set(key, tile).size > MOST_TILES) this.tiles.delete(this.tiles.keys().next().value!);

    for (let y = top; y < bottom; y += BLOCK) {
      for (let x = left; x < right; x += BLOCK) {
        if (this.changedAt[(y >> BLOCK_BITS) * this.blocksAcross + (x >> BLOCK_BITS)] <= tile.paintedAt)
          continue;
        const offset = ((y - top) >> level) * width + ((x - left) >> level);
        this.paintBlock(
          tile,
          offset,
          level,
          y * this.grid.width + x,
          Math.min(BLOCK, right - x),
          Math.min(BLOCK, bottom - y),
        );
        tile.version = this.clock;
      }
    }
    tile.paintedAt = this.clock;
    return tile;
  }

  private paintBlock(
    tile: Tile,
    offset: number,
    level: number,
    corner: number,
    columns: number,
    rows: number,
  ): void {
    const { row, sums } = this;
    const side = 1 << level;
    for (let y = 0; y < rows; y += side, offset += tile.width) {
      if (level === 0) {
        this.colourCells(corner + y * this.grid.width, columns, tile.pixels, offset);
        continue;
      }
      const deep = Math.min(side, rows - y);
      sums.fill(0);
      for (let line = y; line < y + deep; line++) {
        this.colourCells(corner + line * this.grid.width, columns, row, 0);
        for (let x = 0; x < columns; x++) {
          const at = 3 * (x >> level);
          sums[at] += row[x] & 0xff;
          sums[at + 1] += (row[x] >> 8) & 0xff;
          sums[at + 2] += (row[x] >> 16) & 0xff;
        }
      }
      for (let x = 0, at = 0; x < columns; x += side, at += 3) {
        const share = 1 / (deep * Math.min(side, columns - x));
        tile.pixels[offset + (x >> level)] =
          0xff000000 | ((sums[at + 2] * share) << 16) | ((sums[at + 1] * share) << 8) | (sums[at] * share);
      }
    }
  }

  private colourCells(first: number, count: number, into: Int32Array, offset: number): void {
    const { colours } = this;
    const { cells } = this.grid;
    const marks = this.followed[0].cursor?.marks;
    for (let i = 0; i < count; i++)
      into[offset + i] = colours[8 * cells[first + i] + (marks ? marks[first + i] : 0)];
    const { tint, shades, clearance } = this;
    for (let i = 0; clearance && i < count; i++) {
      if (clearance.cells[first + i] === WALL) into[offset + i] = colours[8 * cells[first + i] + TOO_NEAR];
    }
    for (let i = 0; tint && i < count; i++) {
      const shade = tint.shadeOf(first + i);
      if (shade === tint.veil)
        into[offset + i] = blend(shades[shade], blend(into[offset + i], shades[shade]));
      else if (shade >= 0 && this.grid.palette[cells[first + i]].passable) into[offset + i] = shades[shade];
    }
  }
}
