import { emptyGrid, FLOOR, WALL, type Grid } from '../grid';
import type { Random } from './random';

// A maze's rooms are the cells at even x and y; a door is the cell between two of them.

function roomsBeside({ width, height }: Grid, room: number): number[] {
  const x = room % width;
  return [
    x >= 2 && room - 2,
    x < width - 2 && room + 2,
    room >= 2 * width && room - 2 * width,
    room < (height - 2) * width && room + 2 * width,
  ].filter((other) => other !== false);
}

function solid(width: number, height: number): Grid {
  const grid = emptyGrid(width, height);
  grid.cells.fill(WALL);
  return grid;
}

/** Digs on from the newest room, which gives long winding corridors. */
export function backtrackerMaze(width: number, height: number, random: Random): Grid {
  const grid = solid(width, height);
  const { cells } = grid;
  cells[0] = FLOOR;
  for (const trail = [0]; trail.length > 0;) {
    const room = trail.at(-1)!;
    const closed = roomsBeside(grid, room).filter((other) => cells[other] === WALL);
    if (closed.length === 0) {
      trail.pop();
      continue;
    }
    const next = closed[random.below(closed.length)];
    cells[next] = cells[(room + next) / 2] = FLOOR;
    trail.push(next);
  }
  return grid;
}

/** Opens a door anywhere on the edge of what has been dug, which gives many short dead ends. */
export function primMaze(width: number, height: number, random: Random): Grid {
  const grid = solid(width, height);
  const { cells } = grid;
  for (const doors = [[0, 0]]; doors.length > 0;) {
    const pick = random.below(doors.length);
    const [from, room] = doors[pick];
    doors[pick] = doors.at(-1)!;
    doors.pop();
    if (cells[room] === FLOOR) continue;
    cells[room] = cells[(from + room) / 2] = FLOOR;
    for (const next of roomsBeside(grid, room)) if (cells[next] === WALL) doors.push([room, next]);
  }
  return grid;
}

/** Splits open space by walls with one door each, down to parts no more than `roomSize` across. */
export function divisionMaze(width: number, height: number, random: Random, roomSize = 1): Grid {
  const grid = emptyGrid(width, height);
  // Each part is its lowest and highest cell on both axes; a wall lies at an odd offset.
  for (const parts = [[0, 0, width - 1, height - 1]]; parts.length > 0;) {
    const part = parts.pop()!;
    const spans = [part[2] - part[0], part[3] - part[1]];
    const axis = spans[0] === spans[1] ? random.below(2) : Number(spans[1] > spans[0]);
    const margin = Math.floor(roomSize / 6);
    const slots = (spans[axis] >> 1) - 2 * margin;
    if (spans[axis] < roomSize || slots < 1 || spans[1 - axis] < 1) continue;
    const wall = part[axis] + 1 + 2 * (margin + random.below(slots));
    const door = part[1 - axis] + 2 * random.below((spans[1 - axis] >> 1) + 1);
    for (let along = part[1 - axis]; along <= part[3 - axis]; along++) {
      if (along !== door) grid.cells[axis === 0 ? along * width + wall : wall * width + along] = WALL;
    }
    parts.push(part.with(axis + 2, wall - 1), part.with(axis, wall + 1));
  }
  return grid;
}

/** Opens this share of the doors that are shut, so that there is more than one way through. */
export function addLoops(grid: Grid, share: number, random: Random): Grid {
  const { width, height, cells } = grid;
  for (let y = 0; y < height && share > 0; y++) {
    for (let x = 1 - (y % 2); x < width; x += 2) {
      if ((y % 2 ? y < height - 1 : x < width - 1) && random.next() < share) cells[y * width + x] = FLOOR;
    }
  }
  return grid;
}
