import { DX, DY } from '../../maps/grid';
import { type GridMoves } from './grid-moves';
import { jumpRules, type JumpRules } from './jump-rules';

/** A cell's row holds its eight jumps and then the nine cells around it, so one cache miss fetches all. */
export const ROW = 9;
export const AROUND = 8;
const LONGEST = 0x7fff;

/** For each cell and direction, how far the next jump point or wall is (JPS+, Harabor and Grastien 2014). */
export class JumpTable {
  /** At ROW × the cell + the direction: n moves to a jump point, or −n moves before a wall. */
  readonly jumps: Int16Array;
  readonly rules: JumpRules;
  longest = 1;

  constructor(private readonly moves: GridMoves) {
    this.rules = jumpRules(moves.grid.moves);
    const around = moves.surroundings();
    this.jumps = new Int16Array(ROW * around.length);
    for (let cell = 0; cell < around.length; cell++) this.jumps[ROW * cell + AROUND] = around[cell];
    // A leading move stops wherever a move that may follow it finds a jump point, so those come first.
    const { leading } = this.rules;
    const count = moves.grid.moves === '4' ? 4 : 8;
    for (let direction = 0; direction < count; direction++)
      if (!leading.includes(direction)) this.sweep(direction, []);
    for (const direction of leading) {
      this.sweep(
        direction,
        [0, 1, 2, 3].filter((side) => side !== direction && this.rules.natural[direction] & (1 << side)),
      );
    }
  }

  /** Goes against the direction, so that each cell's answer follows from its neighbour's. */
  private sweep(direction: number, sides: number[]): void {
    const { jumps } = this;
    const { legal, grid } = this.moves;
    const { following, natural } = this.rules;
    const offset = DX[direction] + DY[direction] * grid.width;
    const [bit, turns, row] = [1 << direction, ~natural[direction], direction * 512];
    const [left = -1, right = -1] = sides;
    const stride = offset > 0 ? -1 : 1;
    for (let cell = offset > 0 ? legal.length - 1 : 0; cell >= 0 && cell < legal.length; cell += stride) {
      if (!(legal[cell] & bit)) continue;
      const next = cell + offset;
      const onward = jumps[ROW * next + direction];
      const stops =
        (following[row + jumps[ROW * next + AROUND]] & turns) !== 0 ||
        (left >= 0 && (jumps[ROW * next + left] > 0 || jumps[ROW * next + right] > 0)) ||
        Math.abs(onward) === LONGEST;
      jumps[ROW * cell + direction] = stops ? 1 : onward > 0 ? onward + 1 : onward - 1;
      if (!stops) this.longest = Math.max(this.longest, Math.abs(onward) + 1);
    }
  }
}
