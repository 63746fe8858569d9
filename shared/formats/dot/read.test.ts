import { expect, test } from 'vitest';
import { opened, survivesDamage } from '../attributed/testing';
import { dot } from './format';

const open = (text: string, choices = {}) => opened('a.dot', text, choices);

test.each([
  ['digraph { a -> b -> c [weight=2] }', 'a>b 2, b>c 2'],
  ['digraph { a -> { b -> c } }', 'b>c 1, a>b 1, a>c 1'],
  ['graph { {a b} -- c, d }', 'a-c 1, a-d 1, b-c 1, b-d 1'],
  ['graph { a -- b; edge [len=3]; { edge [len=4] b -- c } c -- d }', 'a-b 1, b-c 4, c-d 3'],
  [
    'graph { subgraph s { edge [len=4] a } subgraph s { b -- c } d -- subgraph s {} }',
    'b-c 4, d-a 1, d-b 1, d-c 1',
  ],
  ['strict graph { a -- b [weight=1]; b -- a [weight=5]; a -- a [weight=2] }', 'a-b 5, a-a 2'],
  ['DiGraph "G" { a:p:ne -> b:s [color=red; w=x][Weight="2,5"] }', 'a>b 2.5'],
  ['# 1\ngraph { /* } */ "New " + "York" -- "a\\"\\\nb" // }\n }', 'New York-a"b 1'],
  ['graph{北京--__proto__[label=<<b>7</b>>] 1--2[label=" .5\\n"]}', '北京-__proto__ 7, 1-2 0.5'],
  ['digraph { a -> b [dir=both] b -> c [dir=back] c -> d [dir=none] }', 'a-b 1, c>b 1, c-d 1'],
  ['graph { a -- b [dir=forward] }', 'a>b 1'],
  ['graph { a -- b [weight=2, len=3, label=4] }', 'a-b 2'],
  ['graph { a -- b [label=4, weight=100] b -- c [label=5] }', 'a-b 4, b-c 5'],
  ['graph { a -- b [label=go, penwidth=3] }', 'a-b 1'],
  ['graph { node [label="\\N"] 0 [label="Old\\ntown"] 0 -- 1 }', 'Old town-1 1'],
  ['graph { a [label="Start"] a -- b }', 'a-b 1'],
])('%s', async (text, edges) => {
  const result = await open(text);
  expect([result.edges.join(', '), result.preview]).toEqual([edges, false]);
});

test('pos has y upwards, and a node keeps the defaults from where it was first named', async () => {
  const text = 'graph { a [pos="1,2!"] node [pos="4,6"] a -- b }';
  expect(await open(text, { positions: 'planar' })).toMatchObject({
    points: [
      [1, -2],
      [4, -6],
    ],
    edges: ['a-b 5'],
  });
});

test.each([
  ['My graph\n\ngraph { a }', 'literal.otherText'],
  ['graph { a } graph { b }', 'literal.otherText'],
  ['graph { a -- b [label=x] }', 'graph.labelsIgnored'],
  ['graph { a -- b -- c [label=1] c -- d [label=x] }', 'graph.costIsOne'],
  ['graph { a [pos="0,0"] b c }', 'graph.fewPositions'],
  [`graph { 1 [label=${'x'.repeat(501)}] }`, 'graph.longLabel'],
])('what is ignored is reported: %#', async (text, key) =>
  expect((await open(text)).warnings).toEqual([key]),
);

const many = (count: number, item: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => item(i)).join(' ');

test.each([
  ['dot.operator', 'a -> b }'],
  ['dot.syntax', 'a -- ; }'],
  ['dot.syntax', '1st -- b }'],
  ['dot.syntax', 'Cluj-Napoca -- b }'],
  ['dot.unclosed', '"a -- b }'],
  ['dot.pos', 'a [pos=left] }'],
  ['file.truncated', 'a -- b'],
  ['literal.negativeCost', 'a -- b [label=-2] }'],
  ['literal.deep', '{'.repeat(100_000)],
  ['graph.attributes', many(300, (i) => `edge [a${i}=1]`)],
])('%s is refused with its line', (key, body) =>
  expect(open(`graph {\n${body}`)).rejects.toMatchObject({ key, values: { line: 2 } }),
);

test('subgraphs that would join in too many edges are refused before any is made', () => {
  const side = `{${many(4000, String)}}`;
  return expect(open(`graph { ${side} -- ${side} }`)).rejects.toMatchObject({ key: 'limit.edges' });
});

test('a chain may be of any length', async () =>
  expect((await open(`graph { ${many(20_000, (i) => `${i} --`)} end }`)).edges).toHaveLength(20_000));

test('only DOT is recognised', () => {
  const texts = ['// map\nstrict digraph G\n{', 'graph{', "graph = {'A': []}", 'graph,to\n{', 'graphs {'];
  expect(texts.map(dot.recognises!)).toEqual([true, true, false, false, false]);
});

test('a damaged file opens, or is refused with a reason', () => {
  const text = `strict digraph G { /* c */ node [pos="1,2"] edge [len=2]; subgraph s { 1:n -> {2 3} }
    "x" + "y" -> subgraph s [dir=back, label=<<b>3</b>>] 2 [label="B", h=1, role=goal] }`;
  return expect(survivesDamage('a.dot', text)).resolves.toBeUndefined();
});
