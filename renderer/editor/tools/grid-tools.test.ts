import { expect, test } from 'vitest';
import { drawnGrid } from '#shared/maps/examples/drawn-grid';
import { hands } from '../../testing/hands';

const blank = () => hands(drawnGrid('', ['......', '.S..G.', '......']));

test('a fast stroke leaves no gaps, spares the ends and is one undo step', () => {
  const user = blank();
  user.drag('brush', ['0,0', '0,1', '5,1']);
  expect(user.rows()).toEqual(['100000', '101101', '000000']);
  user.editor.undo();
  expect([user.rows(), user.editor.state.canUndo]).toEqual([['000000', '000000', '000000'], false]);
});

test('a dragged end waits outside a wall, and one put in a wall is refused', () => {
  const user = blank();
  user.drag('brush', ['3,2']);
  user.drag('brush', ['1,1', '2,2', '3,2']);
  expect(user.editor.document.query.start).toBe(14);
  user.drag('goal', ['3,2']);
  expect([user.editor.document.query.goals, user.refusals]).toEqual([[10], ['place.goalInWall']]);
});
