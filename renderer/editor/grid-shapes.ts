import type { CellBox } from '#shared/maps/cell-runs';
import type { Grid } from '#shared/maps/grid';
import type { Point } from '#shared/scene/view';

/** Cells of one row, from left to right inclusive. It may reach off the map. Those of one shape never overlap. */
export type Span = [y: number, left: number, right: number];

export function cellOf({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function boxBetween(from: Point, to: Point): CellBox {
  const [a, b] = [cellOf(from), cellOf(to)];
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** The part of a box that is on the map, if any is. */
export function clipped({ width, height }: Grid, box: CellBox): CellBox | null {
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  const part = {
    x,
    y,
    width: Math.min(width, box.x + box.width) - x,
    height: Math.min(height, box.y + box.height) - y,
  };
  return part.width > 0 && part.height > 0 ? part : null;
}

/** A round brush on the cell 0,0. */
export function brushSpans(size: number): Span[] {
  const first = -Math.floor((size - 1) / 2);
  return Array.from({ length: size }, (_, row) => {
    const chord = Math.sqrt((size / 2) ** 2 - (row + 0.5 - size / 2) ** 2);
    const inset = Math.max(0, Math.ceil(size / 2 - chord - 0.5));
    return [first + row, first + inset, first + size - 1 - inset];
  });
}

/** All that a brush covers on its way from one cell to another, so that a fast stroke has no gaps. */
export function lineSpans(from: Point, to: Point, size: number): Span[] {
  const [a, b] = [cellOf(from), cellOf(to)];
  const steps = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  const brush = brushSpans(size);
  const rows = new Map<number, Span>();
  for (let step = 0; step <= steps; step++) {
    const x = a.x + Math.round(((b.x - a.x) * step) / (steps || 1));
    const y = a.y + Math.round(((b.y - a.y) * step) / (steps || 1));
    for (const [dy, left, right] of brush) {
      const row = rows.get(y + dy);
      if (row) [row[1], row[2]] = [Math.min(row[1], x + left), Math.max(row[2], x + right)];
      else rows.set(y + dy, [y + dy, x + left, x + right]);
    }
  }
  return [...rows.values()];
}

/** Filled, unless it is wider and taller than twice the thickness. */
export function boxSpans({ x, y, width, height }: CellBox, thickness = Infinity): Span[] {
  const right = x + width - 1;
  return Array.from({ length: height }, (_, row): Span[] =>
    row < thickness || row >= height - thickness || width <= 2 * thickness
      ? [[y + row, x, right]]
      : [
          [y + row, x, x + thickness - 1],
          [y + row, right - thickness + 1, right],
        ],
  ).flat();
}

/** The cells of one terrain that are joined to this one side by side. */
export function regionSpans({ cells, width }: Grid, seed: number): Span[] {
  const terrain = cells[seed];
  const seen = new Uint8Array(cells.length);
  const belongs = (cell: number): boolean => cells[cell] === terrain && !seen[cell];
  const spans: Span[] = [];
  for (const seeds = [seed]; seeds.length > 0;) {
    let left = seeds.pop()!;
    if (!belongs(left)) continue;
    const row = left - (left % width);
    let right = left;
    while (left > row && belongs(left - 1)) left--;
    while (right < row + width - 1 && belongs(right + 1)) right++;
    seen.fill(1, left, right + 1);
    spans.push([row / width, left - row, right - row]);
    for (const shift of [-width, width].filter((by) => row + by >= 0 && row + by < cells.length)) {
      for (let cell = left + shift; cell <= right + shift; cell++) {
        if (belongs(cell) && (cell === left + shift || !belongs(cell - 1))) seeds.push(cell);
      }
    }
  }
  return spans;
}
