import { formatCost } from '../locales/numbers';
import type { Grid } from '../maps/grid';
import type { Figure } from '../scene/figures';
import { cellCentre } from '../scene/grid-scene';
import type { Theme } from '../scene/theme';
import { contains, toScreen, visibleBox, type Point, type View } from '../scene/view';
import { contoursIn, roundInterval, type Segments } from './contours';
import { neighbourOf, NO_MOVE, type Field } from './field';
import { cellsSpanning, sampleOf, type Patch } from './lattice';

/** In screen pixels: the least side of a patch, of a contour's square and of an arrow's block. */
const PIXELS = { patch: 160, square: 5, arrow: 26 };
const BETWEEN_CONTOURS = { pixels: 56, cells: 4 };
/** Several screens' worth, so that panning back, or a second pane, finds them ready. */
const MOST_PATCHES = 1000;
const MOST_STEPS_AHEAD = 16;
const SLOPE_SAMPLES = 2000;

/** What is drawn of a patch, in cells. */
interface Sketch {
  contours: Segments;
  label: (Point & { text: string }) | null;
  /** Four numbers for each: where it is, and its direction as a unit vector. */
  arrows: number[];
}

/** A field's contours and arrows. They are worked out patch by patch, so a pan adds only what comes into view. */
export class GridFigures {
  private readonly sketches = new Map<string, Sketch>();
  private readonly slope: number;

  constructor(
    private readonly field: Field,
    private readonly grid: Grid,
  ) {
    this.slope = usualSlope(field, grid);
  }

  draw(view: View, theme: Theme): Figure[] {
    const { scale } = view;
    const origin = toScreen(view, { x: 0, y: 0 });
    const box = visibleBox(view, PIXELS.arrow);
    const reach = Math.min(9, cellsSpanning(PIXELS.arrow, scale) * scale * 0.24);
    const longest = 2 * cellsSpanning(PIXELS.square, scale) * scale;
    const [lines, arrows]: number[][] = [[], []];
    const labels: Figure[] = [];
    for (const sketch of this.sketchesIn(view)) {
      const { contours, label } = sketch;
      for (let i = 0; i < contours.length; i += 5) {
        const x = origin.x + contours[i] * scale;
        const y = origin.y + contours[i + 1] * scale;
        if (isOff(view, x, y, longest)) continue;
        if (lines.length > 0) lines.push(NaN, NaN);
        lines.push(x, y, origin.x + contours[i + 2] * scale, origin.y + contours[i + 3] * scale);
      }
      for (let i = 0; i < sketch.arrows.length; i += 4) {
        const x = origin.x + sketch.arrows[i] * scale;
        const y = origin.y + sketch.arrows[i + 1] * scale;
        if (isOff(view, x, y, reach)) continue;
        addArrow(arrows, x, y, sketch.arrows[i + 2] * reach, sketch.arrows[i + 3] * reach);
      }
      if (label && contains(box, label)) {
        const style = { size: 11, colour: theme.text, halo: `${theme.floor}cc`, align: 'center' } as const;
        labels.push({ kind: 'text', ...toScreen(view, label), text: label.text, ...style });
      }
    }
    return [
      { kind: 'lines', points: lines, stroke: `${theme.text}8c`, strokeWidth: 1 },
      { kind: 'lines', points: arrows, stroke: `${theme.text}b3`, strokeWidth: 1 },
      ...labels,
    ];
  }

  private *sketchesIn(view: View): Generator<Sketch> {
    const { field, grid, sketches } = this;
    const [side, stride, spacing] = [PIXELS.patch, PIXELS.square, PIXELS.arrow].map((pixels) =>
      cellsSpanning(pixels, view.scale),
    );
    const interval = roundInterval(
      this.slope * Math.max(BETWEEN_CONTOURS.cells, BETWEEN_CONTOURS.pixels / view.scale),
    );
    const box = visibleBox(view);
    const right = Math.min(grid.width, box.x + box.width + stride);
    const bottom = Math.min(grid.height, box.y + box.height + stride);
    for (let top = Math.max(0, Math.floor(box.y / side) * side); top <= bottom; top += side) {
      for (let left = Math.max(0, Math.floor(box.x / side) * side); left <= right; left += side) {
        const key = `${left} ${top} ${side} ${stride} ${spacing} ${interval}`;
        let sketch = sketches.get(key);
        if (!sketch) {
          const patch = { left, top, side };
          const contours = contoursIn(field, grid, patch, stride, interval);
          sketch = {
            contours,
            label: labelOf(contours, patch),
            arrows: arrowsIn(field, grid, patch, spacing),
          };
        }
        sketches.delete(key);
        sketches.set(key, sketch);
        if (sketches.size > MOST_PATCHES) sketches.delete(sketches.keys().next().value!);
        yield sketch;
      }
    }
  }
}

function isOff({ width, height }: View, x: number, y: number, margin: number): boolean {
  return x < -margin || y < -margin || x > width + margin || y > height + margin;
}

/**
 * How fast the cost rises from cell to cell. In a maze, where a way is far longer than the map is wide,
 * it is taken to be steeper, or every corridor would be full of contours.
 */
function usualSlope({ costs }: Field, { width, height, cells, palette }: Grid): number {
  const reached: number[] = [];
  let logs = 0;
  for (let i = 0; i < SLOPE_SAMPLES; i++) {
    // Steps of the golden ratio fall in with no pattern of walls.
    const cell = Math.floor(((i * 0.6180339887498949) % 1) * cells.length);
    if (costs[cell] === Infinity) continue;
    reached.push(costs[cell]);
    logs += Math.log(palette[cells[cell]].cost);
  }
  if (reached.length === 0) return palette[0].cost;
  const step = Math.exp(logs / reached.length);
  const median = reached.sort((a, b) => a - b)[reached.length >> 1];
  return step * Math.sqrt(Math.max(1, median / step / Math.max(width, height)));
}

/** The level of the contour that passes nearest the middle, if it is near enough to keep clear of other labels. */
function labelOf(contours: Segments, { left, top, side }: Patch): Sketch['label'] {
  let label: Sketch['label'] = null;
  let nearest = 0.35 * side;
  for (let i = 0; i < contours.length; i += 5) {
    const x = (contours[i] + contours[i + 2]) / 2;
    const y = (contours[i + 1] + contours[i + 3]) / 2;
    const away = Math.max(Math.abs(x - left - side / 2), Math.abs(y - top - side / 2));
    if (away < nearest) [nearest, label] = [away, { x, y, text: formatCost(contours[i + 4]) }];
  }
  return label;
}

/** One to a block. Where a block is many cells, it points to where the way leads after several moves. */
function arrowsIn(field: Field, grid: Grid, { left, top, side }: Patch, spacing: number): number[] {
  const { next } = field;
  const steps = Math.min(MOST_STEPS_AHEAD, Math.ceil(spacing / 4));
  const arrows: number[] = [];
  // A sliver of a block at the map's border has no room for one.
  const right = Math.min(left + side, Math.max(1, grid.width - spacing / 2));
  const bottom = Math.min(top + side, Math.max(1, grid.height - spacing / 2));
  for (let y = top; y < bottom; y += spacing) {
    for (let x = left; x < right; x += spacing) {
      const cell = sampleOf(field, grid, x, y, spacing);
      if (cell < 0 || next[cell] === NO_MOVE) continue;
      let ahead = cell;
      for (let step = 0; step < steps && next[ahead] > NO_MOVE; step++)
        ahead = neighbourOf(grid, ahead, next[ahead]);
      const [from, to] = [cellCentre(grid, cell), cellCentre(grid, ahead)];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      arrows.push(from.x, from.y, (to.x - from.x) / length, (to.y - from.y) / length);
    }
  }
  return arrows;
}

/** Strokes only, which are far cheaper to draw by the thousand than filled heads. `dx, dy` is half its length. */
function addArrow(points: number[], x: number, y: number, dx: number, dy: number): void {
  const [baseX, baseY] = [x + 0.3 * dx, y + 0.3 * dy];
  if (points.length > 0) points.push(NaN, NaN);
  points.push(x - dx, y - dy, x + dx, y + dy, NaN, NaN);
  points.push(baseX - 0.45 * dy, baseY + 0.45 * dx, x + dx, y + dy, baseX + 0.45 * dy, baseY - 0.45 * dx);
}
