import { expect, test } from 'vitest';
import { newDocument } from '#shared/maps/document';
import { example } from '#shared/maps/examples/catalogue';
import { emptyGraph, getNode } from '#shared/maps/graph';
import { hands } from '../../testing/hands';
import { pricing, renaming } from '../graph-edits';

function twoNodes() {
  const user = hands(newDocument('', emptyGraph()));
  user.doubleClick([200, 200]);
  user.drag('node', [[500, 200]]);
  return user;
}

test('new nodes get free names, and the first is the start', () => {
  const { editor } = twoNodes();
  expect(editor.graph.nodes.name).toEqual(['A', 'B']);
  expect(editor.document.query.start).toBe(0);
  expect(editor.state.typing).toEqual({ kind: 'node', id: 1, fresh: true });
});

test('a node dropped on another goes back, and the two are joined', () => {
  const user = twoNodes();
  const before = getNode(user.editor.graph, 0);
  user.drag('select', ['A', [350, 300], 'B']);
  expect([user.edges(), getNode(user.editor.graph, 0)]).toEqual([['A-B'], before]);
});

test('the edge tool makes one-way edges, loops, and a node where there is none', () => {
  const user = twoNodes();
  user.drag('edge', ['B', 'A'], { shift: true });
  user.drag('edge', ['A', [200, 100], 'A']);
  user.drag('edge', ['B', [500, 500]]);
  expect(user.edges()).toEqual(['B>A', 'A-A', 'B-C']);
  user.editor.undo();
  expect([user.edges(), user.editor.graph.nodes.name]).toEqual([
    ['B>A', 'A-A'],
    ['A', 'B'],
  ]);
});

test('a drag is one undo step, and cancelling it leaves no step', () => {
  const user = twoNodes();
  user.drag('select', ['A', [220, 300], [240, 400]]);
  user.hold('select', ['A', [600, 600]]);
  user.editor.cancel();
  expect(user.screen('A')).toEqual({ x: 240, y: 400 });
  user.editor.undo();
  expect(user.screen('A')).toEqual({ x: 200, y: 200 });
});

test('the eraser takes what lies between two pointer samples, with every mention of it', () => {
  const user = hands(example('romania'));
  const { x, y } = user.screen('Arad');
  user.drag('eraser', [
    [x - 60, y],
    [x + 3, y],
  ]);
  const { map, query } = user.editor.document;
  expect([map.nodes.name[0], query.start, map.tables[0].values.has(0), user.edges().length]).toEqual([
    null,
    null,
    false,
    20,
  ]);
});

test('Shift-click with the goal tool adds and removes goals', () => {
  const user = hands(example('romania'));
  const goals = () => user.editor.document.query.goals.map((goal) => user.editor.graph.nodes.name[goal]);
  user.drag('goal', ['Iasi'], { shift: true });
  expect(goals()).toEqual(['Bucharest', 'Iasi']);
  user.drag('goal', ['Bucharest'], { shift: true });
  expect(goals()).toEqual(['Iasi']);
});

test('names and costs that cannot be are refused', () => {
  const { map } = example('romania');
  expect(() => renaming(map, 0, 'Sibiu')).toThrow('nameTaken');
  expect(() => renaming(map, 0, ' ')).toThrow('emptyName');
  expect(() => pricing(map, [0], '-1')).toThrow('negative');
  expect(() => pricing(map, [0], '1,500')).toThrow('ambiguousNumber');
  expect(() => pricing(map, [0], '0x10')).toThrow('notNumber');
  expect(['２，５', ''].map((text) => pricing(map, [0], text)[0].edge.cost)).toEqual([2.5, null]);
});
