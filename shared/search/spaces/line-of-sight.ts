import type { GridMoves } from './grid-moves';

/**
 * The line of sight between two centres. Every cell that the line crosses must be free. Where it passes
 * exactly through a corner, so must both cells beside that corner, or one of them if corners may be cut.
 */
export function inLineOfSight({ passable, cells, grid }: GridMoves, a: number, b: number): boolean {
  const { width } = grid;
  const dx = (b % width) - (a % width);
  const dy = (b - a - dx) / width;
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  const [sideways, downwards] = [Math.sign(dx), Math.sign(dy) * width];
  const sidesNeeded = grid.moves === '8-cut' ? 1 : 2;
  // `lead` is positive while the line will leave this cell through its side, and 0 through its corner.
  for (let cell = a, lead = across - down; cell !== b;) {
    if (lead === 0 && passable[cells[cell + sideways]] + passable[cells[cell + downwards]] < sidesNeeded)
      return false;
    const before = lead;
    if (before >= 0) {
      cell += sideways;
      lead -= 2 * down;
    }
    if (before <= 0) {
      cell += downwards;
      lead += 2 * across;
    }
    if (!passable[cells[cell]]) return false;
  }
  return true;
}
