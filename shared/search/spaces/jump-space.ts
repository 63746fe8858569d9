import { DX, DY } from '../../maps/grid';
import type { GridMoves } from './grid-moves';
import { walkingCost } from './grid-space';
import { AROUND, ROW, type JumpTable } from './jump-table';
import { NO_EDGE, type Route, type Space } from './space';

/** Maps whose jumps are all this short have large frontiers, and gain from buckets. */
const BUCKET_JUMP = 256;

/** An even grid on which a cell's successors are the jump points that it can reach. Edges are directions. */
export class JumpSpace implements Space {
  readonly size: number;
  readonly slack = 1;
  readonly dearestStep: number;
  readonly usualStep: number;
  readonly target = new Int32Array(8);
  readonly cost = new Float64Array(8);
  readonly edge = new Int32Array(8);
  base = 0;
  readonly begin = 0;
  private readonly offsets: Int32Array;
  private readonly prices: Float64Array;
  private readonly width: number;
  private readonly fourMoves: boolean;
  /** x and y in turn. */
  private goals = new Int32Array();

  constructor(
    private readonly moves: GridMoves,
    private readonly table: JumpTable,
  ) {
    this.size = moves.legal.length;
    this.width = moves.grid.width;
    this.fourMoves = moves.grid.moves === '4';
    this.offsets = Int32Array.from(DX, (dx, direction) => dx + DY[direction] * this.width);
    this.prices = Float64Array.from(DX, (_, direction) => moves.costs[2 * moves.cheapest + (direction >> 2)]);
    this.usualStep = BUCKET_JUMP * this.prices[0];
    this.dearestStep = table.longest <= BUCKET_JUMP ? table.longest * this.prices[4] : Infinity;
  }

  /** The table knows nothing of goals, so a jump also stops where it comes in line with one. */
  towards(goals: number[]): this {
    this.goals = new Int32Array(goals.flatMap((goal) => [goal % this.width, goal / this.width]));
    return this;
  }

  open(place: number, via: number): number {
    const { jumps, rules } = this.table;
    const { goals } = this;
    const y = (place / this.width) | 0;
    const x = place - y * this.width;
    let count = 0;
    let directions =
      via === NO_EDGE ? this.moves.legal[place] : rules.following[via * 512 + jumps[ROW * place + AROUND]];
    for (; directions !== 0; directions &= directions - 1) {
      const direction = 31 - Math.clz32(directions & -directions);
      let steps = jumps[ROW * place + direction];
      for (let i = 0; i < goals.length; i += 2) {
        const toLine = this.stepsToLine(direction, goals[i] - x, goals[i + 1] - y);
        if (toLine > 0 && toLine <= Math.abs(steps)) steps = toLine;
      }
      if (steps <= 0) continue;
      this.target[count] = steps * this.offsets[direction];
      this.cost[count] = steps * this.prices[direction];
      this.edge[count++] = direction;
    }
    this.base = place;
    return count;
  }

  report({ places: corners, edges }: Route): Route & { cost: number } {
    const places = [corners[0]];
    edges.forEach((direction, i) => {
      for (let cell = corners[i]; cell !== corners[i + 1];) places.push((cell += this.offsets[direction]));
    });
    return { places, edges: [], cost: walkingCost(this.moves.grid, places) };
  }

  /** Moves until a goal is reached or, for a leading move, until it lies straight to one side. 0 or less if never. */
  private stepsToLine(direction: number, dx: number, dy: number): number {
    const across = dx * DX[direction];
    const down = dy * DY[direction];
    if (direction >= 4) return Math.min(across, down);
    if (direction & 1) return dy === 0 || this.fourMoves ? across : 0;
    return dx === 0 ? down : 0;
  }
}
