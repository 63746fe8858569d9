import { expect, test } from 'vitest';
import { example } from '#shared/maps/examples/catalogue';
import { drawnGrid } from '#shared/maps/examples/drawn-grid';
import { hands } from '../../testing/hands';
import { copy, paste } from '../clipboard';
import { cropToSelection, nudge } from '../selection-actions';

const blank = () => hands(drawnGrid(['......', '.S..G.', '......']));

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

test('line, rectangle and fill', () => {
  const user = hands(drawnGrid(['S.....', '......', '......', '......', '.....G']));
  user.drag('rectangle', ['1,0', '5,4', '4,3'], { shift: true });
  expect(user.rows()).toEqual(['011110', '010010', '010010', '011110', '000000']);
  user.drag('fill', ['2,1']);
  user.editor.useTerrain(0);
  user.drag('line', ['1,0', '4,3']);
  expect(user.rows()).toEqual(['001110', '010110', '011010', '011100', '000000']);
});

test('a wide brush is round', () => {
  const user = hands(drawnGrid(['S.....', '......', '......', '......', '.....G']));
  user.editor.update({ brushSize: 5 });
  user.drag('brush', ['2,2']);
  expect(user.rows()).toEqual(['011100', '111110', '111110', '111110', '011100']);
});

test('a selection that is moved on does no harm to what it passed over', () => {
  const user = hands(drawnGrid(['#..#..', '......', 'S....G']));
  user.drag('select', ['0,0', '1,1']);
  user.drag('select', ['0,0', '2,0']);
  expect(user.rows()[0]).toBe('001000');
  nudge(user.editor, { x: 2, y: 0 });
  expect(user.rows()[0]).toBe('000110');
});

test('cells pasted into another grid bring their terrain along', () => {
  const [from, to] = [hands(example('marsh')), blank()];
  from.drag('select', ['6,4', '9,4']);
  paste(to.editor, copy(from.editor), { x: 2, y: 0.5 });
  const { palette, cells } = to.editor.grid;
  expect([...cells.slice(0, 4)].map((index) => palette[index].name)).toEqual([
    'Grass',
    'Mud',
    'Mud',
    'Water',
  ]);
  to.editor.undo();
  expect(to.editor.grid.palette).toHaveLength(2);
});

test('cropping moves the ends with the map, and drops one that falls outside', () => {
  const user = blank();
  user.drag('select', ['2,1', '5,2']);
  cropToSelection(user.editor);
  expect([user.rows(), user.editor.document.query]).toEqual([['0000', '0000'], { start: null, goals: [2] }]);
});
