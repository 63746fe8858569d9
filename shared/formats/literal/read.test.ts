import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { translator } from '../../locales/translate';
import { example } from '../../maps/examples/catalogue';
import type { Graph } from '../../maps/graph';
import { placeName } from '../../maps/places';
import { listing } from '../../testing/pasted';
import { run } from '../../testing/run';
import { Choices } from '../choices';
import { tidyText } from '../text';
import { read } from './read';

const sample = (name: string) => readFileSync(new URL(`../../cases/${name}`, import.meta.url), 'utf8');
const open = (text: string) =>
  read({ title: '', text: tidyText(text), choices: new Choices(), progress() {} });
const notesOf = (text: string) =>
  open(text)
    .notes.map(({ key, values }) => translator('en')(key, values))
    .join(' ');

function endsOf(text: string): string {
  const { map, query } = open(text).document;
  return [query.start, ...query.goals]
    .map((place) => (place === null ? '?' : placeName(map, place)))
    .join(' ');
}

test('Romania is read with its neighbour order and its table', () => {
  const text = sample('romania.py');
  const { map, query } = open(text).document;
  const romania = example('romania');
  expect(listing(map as Graph)).toBe(listing(romania.map));
  expect(map).toMatchObject({
    positions: 'schematic',
    tables: [{ ...romania.map.tables[0], name: 'heuristic' }],
  });
  expect(query).toEqual({ start: null, goals: romania.query.goals });
  expect(notesOf(text)).toBe('20 nodes. 23 two-way edges. A heuristic table for Bucharest.');
});

test('the tutorial grid costs 8', () => {
  const { document } = open(sample('grid-5x5.py'));
  expect(document.map).toMatchObject({ moves: '4', coordinates: 'row-column' });
  expect(run(document).cost).toBe(8);
});

test.each([' ', ''])('the samples survive line breaks that became %j', (gap) => {
  for (const name of ['romania.py', 'grid-5x5.py']) {
    const text = sample(name);
    const joined = open(text.replaceAll('\n', gap));
    expect(joined.document).toEqual(open(text).document);
    expect(joined.notes).toContainEqual({ key: 'literal.joined', values: { line: 1 } });
  }
});

describe('graphs', () => {
  const DICT = "{'A': {'C': 2.5, 'B': 1}, 'B': {'A': 1}, 'C': {}}";
  test.each([
    DICT,
    `\uFEFF# it's a graph {\rg = ${DICT}\r`,
    `graph: dict[str, dict[str, float]] = ${DICT}`,
    `Here's the graph (see [1], or [0, 1) : ${DICT}. It's small.`,
    `"""Example: graph = {'X': {'Y': 1, 'Z': 2, 'W': 3, 'V': 4, 'U': 5}}"""\ng = Graph(${DICT})`,
    `moves = [(0, 1), (1, 0), (0, 0), (1, 1)]\ng = ${DICT}\ndef f():\n  graph = {n: [] for n in g}\n  q = [(0, s)]`,
    `{"name": "demo", "data": {"graph": ${DICT}, "start": "A"}}`,
    "{'A': [('C', 2.5), ('B', 1)], 'B': ('A', 1), 'C': None,}",
    "{'A': {(2.5, 'C'), (1, 'B')}, 'B': set(['A']), 'C': set()}",
    '{"A": [["C", "2.5"], ["B", 1e0]], "B": ["A"], "C": []}',
    "{'A': {'C': {'weight': 2.5}, 'B': {'weight': 1}}, 'B': {'A': {}}, 'C': {'A': float('inf')}}",
    '{"A": [{"node": "C", "cost": 2.5}, {"B": 1}], "B": [{"to": "A"}], "C": []}',
    ">>> g = {'A': {'C': 2.5, 'B': 1},\n...      'B': {'A': 1},\n... }\n>>> len(g)\n2",
    ">>> g = {'A': {'C': 2.5, 'B': 1}, ...      'B': {'A': 1}, ... } >>> len(g) 2",
    "In [1]: g = {'A': {'C': 2.5, 'B': 1},\n   ...:      'B': {'A': 1}}",
    "# It's small g = { # the hub 'A': {'C': 2.5, 'B': 1}, # a leaf [sic] 'B': {'A': 1} # the end } # done",
    `# old = {'X': {${"'Y': 1, ".repeat(30)}}}\ng = ${DICT}`,
    'g = dict(A=dict(C=2.5, B=1), B=dict(A=1))',
    'const g = {A: {C: 2.5, /* far */ B: 1}, // first\n B: {A: 1}};',
    '{‘A’：{“C”:\u00a02.5，’B’: 1}, ‘B’: {‘\\u0041’: 1}}',
  ])('%s', (text) => expect(listing(open(text).document.map as Graph)).toBe('A: C 2.5, B 1; B: A 1; C:'));

  test('only an edge listed both ways at one cost is two-way', () => {
    const text = '{1: [(2, 5), (2, 5), (3, 1)], 2: [(1, 5)], 3: [(1, 2), (4, 1)]}';
    expect(listing(open(text).document.map as Graph)).toBe('1: 2 5, 2 5, 3 1; 2: 1 5; 3: 1 2, 4 1; 4:');
    expect(notesOf(text)).toBe('4 nodes. 1 two-way edge. 4 one-way edges. Named only as neighbours: 4.');
  });

  test('UndirectedGraph lists each edge once', () => {
    expect(listing(open('g = UndirectedGraph(dict(A=dict(B=3)))').document.map as Graph)).toBe(
      'A: B 3; B: A 3',
    );
  });

  test('any name is a node, even one that could be a key or a variable', () => {
    const { map } = open("{'start': {'__proto__': 1}, 'graph': {'北京': 2}, ‘Xi’an’: {}}").document;
    expect((map as Graph).nodes.name).toEqual(['start', 'graph', 'Xi’an', '__proto__', '北京']);
  });

  test.each([
    ["start = 'B'; goal = 'C'", 'B C'],
    ["start_node, end_node = 'B', 'C'", 'B C'],
    ["START = 'A' goals = ['B', 'C']", 'A B C'],
    ["print(x, end=' ')\npath = astar(g,\n  start='A', goal='B')", 'A B'],
    ["start = time.time()\nend = 0\nif goal == 'A': pass", '?'],
    ['h_score = {start: h(start)}\nprint(f"goal = ({x}")', '?'],
    ["h = {'A': 1, 'B': 0, 'C': 2}", '? B'],
    ["h = {'A': 1, 'B': 0, 'C': 0}", '?'],
    ["dist = {'A': 0, 'B': float('inf'), 'C': float('inf')}", '?'],
  ])('the ends in %j', (code, ends) => expect(endsOf(`g = ${DICT}\n${code}`)).toBe(ends));

  test('every table is kept, and what is ignored is said', () => {
    const text = `g = ${DICT}\nh1 = {'A': 1, 'B': 0, 'D': 2}\nto_c = {'A': 2, 'B': 0, 'C': 0}\nsize = 3\ng['C']['A'] = 1`;
    expect(notesOf(text)).toBe(
      '3 nodes. 1 two-way edge. 1 one-way edge. A heuristic table for B. ' +
        'A heuristic table, “to_c”, for any goal whose value is 0. ' +
        'In “h1” but not in the graph, and so ignored: D. Missing from “h1”, and so 0: C. ' +
        'Ignored: size. Other code or text, first on line 5, was ignored.',
    );
  });
});

test.each([
  'maze = [[0, 0, 0], [0, 1, 0]]\nstart = (1, 0)\nend = (0, 2)',
  'start, goal = (1, 0), (0, 2)\nm = np.array([[0, 0, 0], [False, True, False]], dtype=int)',
  'm = ((0, 0, 0), (0, 1, 0))\nstart = 1, 0\ngoals = [(0, 2)]',
  '{"grid": [[0, 0, 0], [0, 1, 0]], "start": [1, 0], "end": [0, 2]}',
])('the grid in %j has its ends as (row, column)', (text) => {
  const { map, query } = open(text).document;
  expect(map).toMatchObject({ width: 3, height: 2, cells: Uint16Array.of(0, 0, 0, 0, 1, 0) });
  expect(query).toEqual({ start: 3, goals: [2] });
});

test.each([
  ["g = {'A': {'B': 1},\n'B': {'A': −1}}", 'literal.negativeCost {"line":2,"from":"B","to":"A"'],
  ["g = {'A': {'B': 1},\n'B': {'A': 1", 'literal.unclosed {"open":"{","line":2}'],
  ["g = {'A': ['B'}", 'literal.mismatch'],
  ["g = {'A': {'B': 1}\n'B': {'A': 1}}", 'literal.code {"line":2'],
  ["g = {'A': {'B': __import__('os').getpid()}}", 'literal.code'],
  ["g = {'A': {'B': 2 * 3}}", 'literal.code'],
  ["g = {'A': {'B': 7,5}}", 'literal.code'],
  ["g = {'A': {'B': 'far'}}", 'literal.cost'],
  ["g = {'A': ['B'], 'A': ['C']}", 'literal.twice'],
  ["g = {'A': [('B', 1, 2)]}", 'literal.neighbours'],
  ['g = {(0, 0): [(0, 1)]}', 'literal.name'],
  ["g = {'A': ['B']}\nh = {'A': -1}", 'literal.estimate {"line":2,"name":"A"'],
  ["g = {'A': ['B']}\ngoal = 'Z'", 'literal.unknownEnd {"line":2,"variable":"goal","name":"Z"}'],
  ["g = {'A': ['B'],\n...\n'B': ['A']}", 'literal.code {"line":2'],
  ['m = [[0, 0],\n[0]]', 'literal.rowLength {"line":2'],
  ['m = [[0, 0],\n[0, "?"]]', 'literal.cell {"line":2,"row":1,"column":1'],
  ['m = [[0, 1]]\nend = (0, 1)', 'literal.endInWall {"line":2,"variable":"end"'],
  ['m = [[0, 0]]\nstart = (1, 0)', 'literal.endOffMap {"line":2,"variable":"start"'],
  ['{"name": "app", "version": "1.0", "files": ["out"]}', 'literal.noMap'],
  ['{"A": {"x": 1, "y": 2}, "B": {"x": 3, "y": 4}}', 'literal.noMap'],
  ['m = [[]]', 'literal.noMap'],
])('%j is refused', (text, problem) => expect(() => open(text)).toThrow(problem));

test('deep nesting is refused without overflowing the stack', () => {
  for (const opener of ['[', '{"a":', 'dict(a='])
    expect(() => open(`g = ${opener.repeat(100_000)}`)).toThrow('literal.deep');
});
