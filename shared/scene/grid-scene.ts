import { formatCost } from '../locales/numbers';
import type { Grid } from '../maps/grid';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import { NO_ENTRY } from '../trace/columns';
import { Mark, type Cursor } from '../trace/cursor';
import { keyOf } from '../trace/frontier-order';
import { annotationFigures } from './annotations';
import { mark, polyline, type Figure } from './figures';
import type { GridTiles } from './grid-tiles';
import { isFrontier } from './marks';
import { backdrop, boldRoute, currentPlace, type Showing } from './showing';
import { boxOnScreen, toScreen, visibleBox, type Point, type View } from './view';

/** The size of a cell, in screen pixels, from which each detail is drawn. */
const FROM_SIZE = { lines: 9, links: 15, numbers: 52 };

const MOST_LEAPS = 8000;

export function cellCentre({ width }: Grid, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** A grid's world is measured in cells. */
export function gridScene(tiles: GridTiles, showing: Showing): Figure[] {
  const { grid } = tiles;
  const { view, theme, cursor } = showing;
  const outline = boxOnScreen(view, { x: 0, y: 0, width: grid.width, height: grid.height });
  return [
    ...tiles.pictures(showing),
    ...backdrop(showing),
    ...(view.scale >= FROM_SIZE.lines ? [cellLines(grid, showing)] : []),
    { kind: 'rectangle', ...outline, stroke: theme.edge, strokeWidth: 1 },
    ...(cursor && ALGORITHMS[cursor.trace.header.algorithm].leaps ? leaps(grid, showing, cursor) : []),
    ...(cursor && view.scale >= FROM_SIZE.links ? searchDetails(grid, showing, cursor) : []),
    ...annotationFigures(showing, {
      at: (cell) => cellCentre(grid, cell),
      radius: Math.max(5, Math.min(18, view.scale * 0.4)),
      route: ({ places }, stroke, dash) => [
        { kind: 'lines', points: cellPath(grid, view, places), stroke, strokeWidth: 3, dash },
      ],
    }),
    ...pathAndEnds(grid, showing),
  ];
}

function visibleCells(grid: Grid, view: View): { left: number; top: number; right: number; bottom: number } {
  const { x, y, width, height } = visibleBox(view);
  return {
    left: Math.max(0, Math.floor(x)),
    top: Math.max(0, Math.floor(y)),
    right: Math.min(grid.width, Math.ceil(x + width)),
    bottom: Math.min(grid.height, Math.ceil(y + height)),
  };
}

function cellLines(grid: Grid, { view, theme }: Showing): Figure {
  const { left, top, right, bottom } = visibleCells(grid, view);
  const crisp = (value: number): number => (Math.round(value * view.pixelRatio) + 0.5) / view.pixelRatio;
  const corner = (x: number, y: number): Point => {
    const point = toScreen(view, { x, y });
    return { x: crisp(point.x), y: crisp(point.y) };
  };
  const points: number[] = [];
  for (let x = left + 1; x < right && top < bottom; x++)
    polyline([corner(x, top), corner(x, bottom)], points);
  for (let y = top + 1; y < bottom && left < right; y++)
    polyline([corner(left, y), corner(right, y)], points);
  return { kind: 'lines', points, stroke: theme.cellLine, strokeWidth: 1 / view.pixelRatio };
}

/** The latest jumps, or for an any-angle search the straight stretches that end in the frontier. */
function leaps(grid: Grid, { view, theme }: Showing, cursor: Cursor): Figure[] {
  const { trace } = cursor;
  const anyAngle = ALGORITHMS[trace.header.algorithm].leaps === 'anchor';
  const [points, centres]: number[][] = [[], []];
  const end = cursor.entries;
  for (let entry = Math.max(1, end - MOST_LEAPS); entry < end; entry++) {
    const place = trace.placeOf(entry);
    if (
      cursor.entryAt(place) !== entry ||
      (anyAngle && (!isFrontier(cursor.marks[place]) || centres.length > 600))
    )
      continue;
    const to = toScreen(view, cellCentre(grid, place));
    polyline([toScreen(view, cellCentre(grid, trace.originOf(entry))), to], points);
    if (isFrontier(cursor.marks[place])) centres.push(to.x, to.y);
  }
  const small = view.scale < 5 && !anyAngle;
  return [
    {
      kind: 'lines',
      points,
      stroke: anyAngle ? `${theme.cellLink}55` : theme.cellLink,
      strokeWidth: anyAngle || small ? 1 : 1.5,
    },
    { kind: 'marks', shape: 'square', radius: 2, centres: small ? centres : [], fill: theme.frontierLine },
  ];
}

/** In each cell reached, a pin that points to its parent, and its numbers if there is room. */
function searchDetails(grid: Grid, { view, theme }: Showing, cursor: Cursor): Figure[] {
  const { trace } = cursor;
  const { left, top, right, bottom } = visibleCells(grid, view);
  const size = view.scale;
  const [pins, heads, waiting]: number[][] = [[], [], []];
  const texts: Figure[] = [];
  for (let y = top; y < bottom; y++) {
    for (let cell = y * grid.width + left; cell < y * grid.width + right; cell++) {
      const entry = cursor.marks[cell] === Mark.Unreached ? NO_ENTRY : cursor.entryAt(cell);
      if (entry === NO_ENTRY) continue;
      const centre = toScreen(view, cellCentre(grid, cell));
      const origin = trace.originOf(entry);
      if (origin >= 0) {
        const to = toScreen(view, cellCentre(grid, origin));
        const share = (0.36 * size) / Math.hypot(to.x - centre.x, to.y - centre.y);
        polyline(
          [centre, { x: centre.x + (to.x - centre.x) * share, y: centre.y + (to.y - centre.y) * share }],
          pins,
        );
      }
      (isFrontier(cursor.marks[cell]) ? waiting : heads).push(centre.x, centre.y);
      if (size < FROM_SIZE.numbers) continue;
      const font = Math.min(13, size / 6.2);
      const inset = size / 2 - font * 0.4;
      const write = (text: string, side: number, level: number, bold = false): void => {
        const at = { x: centre.x + side * inset, y: centre.y + level * (inset - font / 2) };
        texts.push({
          kind: 'text',
          ...at,
          text,
          size: font,
          bold,
          colour: isFrontier(cursor.marks[cell]) ? theme.onFrontierCell : theme.text,
          align: side < 0 ? 'left' : 'right',
        });
      };
      const number = (value: number): string =>
        formatCost(size < 96 ? Number(value.toFixed(value < 100 ? 1 : 0)) : value);
      const label = (name: string): string => (size < 64 ? '' : `${name} `);
      write(label('g') + number(trace.gOf(entry)), -1, 1);
      if (trace.header.heuristic === 'zero') continue;
      write(label('h') + number(trace.hOf(entry)), 1, 1);
      const key = keyOf(trace, entry);
      if (key !== null && trace.keyWeights!.g > 0) write(label('f') + number(key), -1, -1, true);
    }
  }
  const radius = Math.min(4, size / 11);
  return [
    { kind: 'lines', points: pins, stroke: theme.cellLink, strokeWidth: size < 40 ? 1 : 1.5 },
    { kind: 'marks', shape: 'square', radius: radius * 0.8, centres: heads, fill: theme.cellLink },
    {
      kind: 'marks',
      shape: 'circle',
      radius: radius * 1.3,
      centres: waiting,
      fill: theme.floor,
      stroke: theme.cellLink,
      strokeWidth: 1,
    },
    ...texts,
  ];
}

/** A path through cells on screen, with only the points at which it turns. */
export function cellPath(grid: Grid, view: View, path: number[]): number[] {
  const column = (i: number): number => path[i] % grid.width;
  const turns = path.filter(
    (cell, i) =>
      cell - path[i - 1] !== path[i + 1] - cell || column(i) - column(i - 1) !== column(i + 1) - column(i),
  );
  const points = turns.map((cell) => toScreen(view, cellCentre(grid, cell)));
  let last = points[0];
  return polyline(
    points.filter((point, i) => {
      const shows =
        i === 0 || i === points.length - 1 || Math.abs(point.x - last.x) + Math.abs(point.y - last.y) >= 1.5;
      if (shows) last = point;
      return shows;
    }),
  );
}

function pathAndEnds(grid: Grid, showing: Showing): Figure[] {
  const { view, theme, document } = showing;
  const at = (cell: number): Point => toScreen(view, cellCentre(grid, cell));
  const points = cellPath(grid, view, boldRoute(showing).path);
  // A wide line costs far more to draw than a hairline, and a depth-first path can fill the screen.
  const strokeWidth = points.length > 6000 ? 1 : Math.max(3, Math.min(6, view.scale / 5));
  const radius = Math.max(showing.bare ? 4 : 6, Math.min(16, view.scale * 0.36));
  const edged = { stroke: theme.pathCasing, strokeWidth: 2 };
  const figures: Figure[] = [{ kind: 'lines', points, stroke: theme.path, strokeWidth }];
  if (strokeWidth > 1)
    figures.unshift({ kind: 'lines', points, stroke: theme.pathCasing, strokeWidth: strokeWidth + 2 });

  const current = currentPlace(showing);
  if (current !== null) {
    figures.push(mark('circle', at(current), radius + 4, { fill: theme.halo }));
    figures.push(mark('circle', at(current), radius * 0.75, { fill: theme.current, ...edged }));
  }
  const { start, goals } = document.query;
  for (const goal of goals)
    figures.push(mark('square', at(goal), radius * 0.95, { fill: theme.goal, ...edged }));
  if (start !== null) figures.push(mark('circle', at(start), radius, { fill: theme.start, ...edged }));
  if (typeof showing.agent === 'number')
    figures.push(mark('circle', at(showing.agent), radius * 1.1, { fill: theme.current, ...edged }));
  return figures;
}
