import { distance, type Point } from '#shared/scene/view';
import type { Editor } from '../editor';

/** A pointer on the screen, with the keys held. */
export interface Press extends Point {
  shift: boolean;
  alt: boolean;
}

export interface Pointer extends Press {
  world: Point;
}

/** What happens from a press to its release. All that it changes is one undo step. */
export interface Gesture {
  move?(pointer: Pointer): void;
  up?(pointer: Pointer): void;
}

export interface Tool {
  /** A CSS cursor for the pointer at this point of the world. */
  cursor(editor: Editor, at: Point): string;
  down(editor: Editor, pointer: Pointer): Gesture;
  double?(editor: Editor, pointer: Pointer): void;
}

/** A hand that means to click moves a little. */
const SLOP = 4;

/** A drag once the pointer has really moved; otherwise a click. */
export function dragOrClick(from: Pointer, drag: Gesture, click?: (pointer: Pointer) => void): Gesture {
  let dragging = false;
  return {
    move(pointer) {
      dragging ||= distance(from, pointer) > SLOP;
      if (dragging) drag.move?.(pointer);
    },
    up: (pointer) => (dragging ? drag.up?.(pointer) : click?.(pointer)),
  };
}

/** Calls `visit` at points no more than `stride` apart, so that a fast stroke leaves no gaps. */
export function stroke(from: Pointer, stride: number, visit: (points: Point[]) => void): Gesture {
  let last = from.world;
  visit([last]);
  const move = ({ world }: Pointer): void => {
    const count = Math.ceil(Math.max(Math.abs(world.x - last.x), Math.abs(world.y - last.y)) / stride);
    const start = last;
    last = world;
    visit(
      Array.from({ length: count }, (_, i) => ({
        x: start.x + ((world.x - start.x) * (i + 1)) / count,
        y: start.y + ((world.y - start.y) * (i + 1)) / count,
      })),
    );
  };
  return { move, up: move };
}
