import { DX, DY, type Moves } from '../../maps/grid';
import { directionOf } from './grid-space';
import { movesAround, shifted } from './grid-moves';

/**
 * Which moves can follow which on a canonical path: of all equally short paths, the one that makes its
 * leading moves first. Leading moves are the diagonals or, with 4 moves, east and west.
 */
export interface JumpRules {
  leading: number[];
  /** By direction of arrival: the moves that may follow on open ground. Any other is a forced turn. */
  natural: number[];
  /** At 512 × the direction of arrival + the nine cells around: the moves that may follow. */
  following: Uint8Array;
}

const RULES: Partial<Record<Moves, JumpRules>> = {};

/** Found by trying every detour within three by three cells, so that one rule serves all three kinds of move. */
export function jumpRules(moves: Moves): JumpRules {
  return (RULES[moves] ??= workOut(moves));
}

function workOut(moves: Moves): JumpRules {
  const leading = moves === '4' ? [1, 3] : [4, 5, 6, 7];
  const legal = movesAround(moves);
  const length = (direction: number): number => (direction < 4 ? 1 : 1.5);
  const following = new Uint8Array(8 * 512);

  for (let around = 0; around < 512; around++) {
    /** Whether a move that stays within the nine cells can be made from one of them. */
    const allows = (x: number, y: number, direction: number): boolean => {
      if (direction < 0 || Math.abs(x + DX[direction]) > 1 || Math.abs(y + DY[direction]) > 1) return false;
      return (legal[shifted(around, x, y)] & (1 << direction)) !== 0;
    };
    const hasBetter = (via: number, move: number): boolean => {
      const [x, y, dx, dy] = [-DX[via], -DY[via], DX[via] + DX[move], DY[via] + DY[move]];
      if ((!dx && !dy) || allows(x, y, directionOf(dx, dy))) return true;
      for (let first = 0; first < 8; first++) {
        const second = directionOf(dx - DX[first], dy - DY[first]);
        if (!allows(x, y, first) || !allows(x + DX[first], y + DY[first], second)) continue;
        const saving = length(via) + length(move) - length(first) - length(second);
        if (saving > 0 || (saving === 0 && leading.includes(first) && !leading.includes(via))) return true;
      }
      return false;
    };
    for (let via = 0; via < 8; via++) {
      if (!allows(-DX[via], -DY[via], via)) continue;
      for (let move = 0; move < 8; move++) {
        if (legal[around] & (1 << move) && !hasBetter(via, move)) following[via * 512 + around] |= 1 << move;
      }
    }
  }
  return { leading, natural: DX.map((_, via) => following[via * 512 + 511]), following };
}
