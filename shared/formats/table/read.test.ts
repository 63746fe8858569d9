import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../locales/problem';
import { adjacency } from '../../maps/adjacency';
import { edgeCost } from '../../maps/distance';
import { edgeIds, TWO_WAY, type Graph } from '../../maps/graph';
import type { Grid } from '../../maps/grid';
import { readMap, readPastedMap, type Opened } from '../catalogue';
import type { ChoiceValues } from '../choices';
import { isSummary } from '../summary';
import { table } from './format';

const bytes = (text: string) => new TextEncoder().encode(text);
const open = (text: string, choices: ChoiceValues = {}, second?: string) =>
  readMap('a.csv', bytes(text), {
    layout: false,
    choices,
    second: second === undefined ? null : { name: 'b.csv', bytes: bytes(second) },
  });
const graphOf = ({ document }: Opened) => document.map as Graph;
const doubts = ({ choices }: Opened) => choices.filter(({ doubt }) => doubt).map(({ name }) => name);
const warnings = ({ notes }: Opened) => notes.filter((note) => !isSummary(note)).map(({ key }) => key);

function edgesOf(opened: Opened): string {
  const graph = graphOf(opened);
  const { from, to, flags } = graph.edges;
  const { name } = graph.nodes;
  return edgeIds(graph)
    .map((id) => `${name[from[id]]}${flags[id] & TWO_WAY ? '-' : '>'}${name[to[id]]} ${edgeCost(graph, id)}`)
    .join(', ');
}

function cellsOf({ document }: Opened): string {
  const { cells, palette, width } = document.map as Grid;
  const symbols = [...cells].map((cell) => (palette[cell].passable ? palette[cell].cost : '#'));
  return symbols.map((symbol, cell) => `${cell > 0 && cell % width === 0 ? '/' : ''}${symbol}`).join('');
}

describe('columns in another order', () => {
  test.each([
    ['C,B,A,city\n0,2,0,A\n3,0,2,B\n0,3,0,C', 'B-A 2, C-B 3', []],
    ['A,city,B,C\n0,A,2,0\n2,B,0,3\n0,C,3,0', 'B-A 2, C-B 3', []],
    ['A,B,C,\n0,2,0,A\n2,0,3,B\n0,3,0,C', 'B-A 2, C-B 3', []],
    [',A,B,C,Remarks\nA,0,2,0,checked\nB,2,0,3\nC,0,3,0,new', 'B-A 2, C-B 3', ['csv.unusedColumns']],
    ['Note,,A,B,C\nold,A,0,2,0\nold,B,2,0,3\nnew,C,0,3,0', 'B-A 2, C-B 3', ['csv.unusedColumns']],
    [',3,1,2\n1,0,0,2\n2,3,2,0\n3,0,0,3', '2-1 2, 3-2 3', []],
    [
      'lon,lat,# Cities: name\n1,2,A\n2,2,B\n3,2,C\ndistance,name2,# Roads: name1\n2,B,A\n3,C,B',
      'B-A 2, C-B 3',
      [],
    ],
  ])('%j', async (text, edges, warned) => {
    const opened = await open(text);
    const downwards = edgesOf(opened).replace(/(\w)-(\w)/g, (edge, a, b) => (a > b ? edge : `${b}-${a}`));
    expect([downwards, doubts(opened), warnings(opened)]).toEqual([edges, [], warned]);
  });

  test('a column of costs with no row is not taken for remarks', () =>
    expect(open(',A,B,C\nA,0,2,?\nB,2,0,3')).rejects.toMatchObject({ key: 'literal.cost' }));
});

describe('edge lists', () => {
  test.each([
    'from,to,cost\nA,B,1.5\nB,C,2',
    'A,B,1.5\nB,C,2',
    '1.5,A,B\n2,B,C',
    'A,1.5,B\nB,2,C',
    'WEIGHT,Target,Source\n1.5,B,A\n2,C,B',
    'von,nach,Strecke\nA,B,1.5\nB,C,2',
    '起点,终点,距离\nA,B,1.5\nB,C,2',
    '\uFEFFFrom;To;Distance (km)\r\nA;B;1,5\r\n;;\r\n\r\nB;C;2\r\n',
    'sep=;\nA;B;1,5\nB;C;2',
    'Roads, 2024\nfrom\tto\tcost\nA\tB\t1,5\nB\tC\t2',
    'Roads,,\nExported,3 May\n\nfrom,to,cost\nA,B,"1,5"\nB,C,2',
    ',,,\n,from,to,cost\n,A,B,1.5\n,B,C,2',
    ',source,target,weight\n0,A,B,1.5\n1,B,C,2',
    ' from , to , cost \n"A", "B", 1.5\n B , C , 2 ',
    '# a comment, with commas, in it\nA  B  1.5\n  B C 2',
    'from,to,cost\nA,B,1.5\nfrom,to,cost\nB,C,2',
    'A,B,1.5\nB,A,1.5\nB,C,2',
  ])('%j opens at once', async (text) => {
    const opened = await open(text);
    expect([edgesOf(opened), doubts(opened)]).toEqual(['A-B 1.5, B-C 2', []]);
  });

  test.each([
    ['A,B\nB,C', 'A-B 1, B-C 1', []],
    ['Arad,B,1\narad,C,2', 'Arad-B 1, arad-C 2', ['csv.lookalikes']],
    ['S,G\nG,x\nx,y\ny,S', 'S-G 1, G-x 1, x-y 1, y-S 1', []],
    ['1,2,6\n2,5,6\n1,3,7\n3,5,6', '1-2 6, 2-5 6, 1-3 7, 3-5 6', []],
    ['A,B,2\nB,A,3\nB,C,1', 'A>B 2, B>A 3, B>C 1', ['csv.oneWay']],
    ['Source,Target,Type\nA,B,Directed\nB,C,Undirected', 'A>B 1, B-C 1', []],
    ['u,v,length,oneway\n1,2,5,True\n2,3,4,False', '1>2 5, 2-3 4', []],
    [
      'from,to,type,cost\nA,B,road,\nB,C,rail,inf',
      'A-B 1',
      ['csv.blankCosts', 'literal.infinite', 'csv.unusedColumns'],
    ],
    ['from,to,cost\n__proto__,007,0\n#1,7,2\nThe end', '__proto__-007 0, #1-7 2', ['csv.strayRows']],
    ['from;to;cost\nA;B;1.234\nB;C;2,5', 'A-B 1234, B-C 2.5', []],
    ['from,to,cost\nA,B,"1,234"\nB,C,2.5', 'A-B 1234, B-C 2.5', []],
    ['from,to,cost\n"0,0","1,1",1.414', '0,0-1,1 1.414', []],
  ])('%j is %s', async (text, edges, notes) => {
    const opened = await open(text);
    expect([edgesOf(opened), warnings(opened), doubts(opened)]).toEqual([edges, notes, []]);
  });

  test.each([
    ['from,to,km,minutes\nA,B,5,9', { cost: 'Minutes' }, 'A-B 9'],
    ['from,to,cost\nA,B,"1,234"', { decimal: 'point' }, 'A-B 1234'],
    ['P,Q\nA,B\nB,C', { header: 'no' }, 'P-Q 1, A-B 1, B-C 1'],
    ['road,A,B\nroad,B,C', { fromColumn: '2', toColumn: '3' }, 'A-B 1, B-C 1'],
    ['1,2,5\n2,3,6\n3,1,7', { contents: 'edges' }, '1-2 5, 2-3 6, 3-1 7'],
  ])('%j leaves %j to the user', async (text, choices, edges) => {
    expect(doubts(await open(text))).toEqual(Object.keys(choices));
    const opened = await open(text, choices);
    expect([edgesOf(opened), doubts(opened)]).toEqual([edges, []]);
  });

  test('a list that gives both directions keeps the order of each node’s neighbours', async () => {
    const { first, neighbour } = adjacency(graphOf(await open('A,B\nA,C\nB,C\nB,A\nC,B\nC,A')), 'leaving');
    expect([...neighbour.subarray(first[1])]).toEqual([2, 0, 1, 0]);
  });

  test('a long list reports its progress', async () => {
    const shares: number[] = [];
    const text = Array.from({ length: 45_000 }, (_, id) => `${id},${id + 1},2`).join('\n');
    const opened = await readMap('a.csv', bytes(text), {
      layout: false,
      progress: (share) => shares.push(share),
    });
    expect(graphOf(opened).edges.length).toBe(45_000);
    expect(shares.length).toBeGreaterThan(3);
    expect(shares).toEqual(shares.toSorted());
  });
});

describe('matrices', () => {
  test.each([
    ',A,B,C\nA,0,2,0\nB,2,0,3\nC,0,3,0',
    'city,A,B,C\nA,0,2,-1\nB,2,0,3\nC,-1,3,0',
    'Distances\n\tA\tB\tC\nA\t\t2\tINF\nB\t2\t\t3\nC\t∞\t3\t',
    'from/to,A,B,C\nA,,2,\nB,,,3\nC,,,',
    'A,B,C\nA,0,2,0\nB,2,0,3\nC,0,3,0',
    'A,B,C\n0,2,0\n2,0,3\n0,3,0',
    ',A,B,C\na,0,2,0\nb,2,0,3\nc,0,3,0',
    'A,0,2,0\nB,2,0,3\nC,0,3,0',
  ])('%j is two-way', async (text) => {
    const opened = await open(text);
    expect([edgesOf(opened), warnings(opened), doubts(opened)]).toEqual(['A-B 2, B-C 3', [], []]);
  });

  test.each([
    [',A,B,C\nA\nB,2\nC,,3', 'B-A 2, C-B 3'],
    ['0,2,0\n2,0,3\n0,3,0', '0-1 2, 1-2 3'],
    [',0,1,2\n0,0,2,0\n1,2,0,3\n2,0,3,0', '0-1 2, 1-2 3'],
    [',x,y\nx,0,4\ny,4,0', 'x-y 4'],
    [',S,G\nG,4,0\nS,0,4', 'G-S 4'],
  ])('%j is %s', async (text, edges) => expect(edgesOf(await open(text))).toBe(edges));

  test('any other is one-way, and its unmatched entries are named', async () => {
    const opened = await open(',A,B,C\nA,0,2,0\nB,2,0,3\nC,0,0,0');
    expect(edgesOf(opened)).toBe('A>B 2, B>A 2, B>C 3');
    expect(opened.notes).toContainEqual({ key: 'csv.unmatched', values: { number: 1, names: 'B → C (3)' } });
  });
});

describe('node tables', () => {
  const EDGES = 'from,to\nA,B\nB,C';
  const NODES = 'name,x,y,h\nA,0,0,9\nB,3,4,4\nC,3,8,0';
  test.each([
    [EDGES, NODES],
    [NODES, EDGES],
    [EDGES, NODES.toLowerCase()],
    [`${NODES}\n${EDGES}`, undefined],
    [`Edges\n${EDGES}\n\nNodes\n${NODES}`, undefined],
    ['A,0,0,9\nB,3,4,4\nC,3,8,0\n\nA,B\nB,C', undefined],
    [
      '# Cities: name, x, y, h\nA, 0, 0, 9\nB, 3, 4, 4\nC, 3, 8, 0\n# Roads: name1, name2\nA, B\nB, C',
      undefined,
    ],
  ])('%j with %j gives positions, lengths and h', async (text, second) => {
    const opened = await open(text, {}, second);
    expect([edgesOf(opened), warnings(opened), doubts(opened)]).toEqual(['A-B 5, B-C 4', [], []]);
    expect(graphOf(opened).tables).toMatchObject([{ name: 'h', goals: [2] }]);
    expect(opened.document.query.goals).toEqual([2]);
  });

  test('latitude and longitude are found in either order', async () => {
    const graph = graphOf(await open('A,B,1', {}, 'id;Lat;Lng\nA;46,175;21,313\nB;44,433;26,104'));
    expect([graph.positions, graph.nodes.x[0], graph.nodes.y[0]]).toEqual(['geographic', 21.313, 46.175]);
  });

  test('nodes that only one table has are reported', async () => {
    const opened = await open(EDGES, {}, 'name,x,y\nA,0,0\nB,1,1\nD,2,2');
    expect([graphOf(opened).positions, warnings(opened)]).toEqual([
      'schematic',
      ['csv.noEdges', 'csv.unplaced'],
    ]);
  });

  test('a fault in the second file names that file', () =>
    expect(open(EDGES, {}, 'name,lat,lon\nA,95,0')).rejects.toMatchObject({
      key: 'csv.degrees',
      values: { line: '2 (b.csv)' },
    }));
});

describe('grids', () => {
  test.each([
    ['0,0,0,0\n0,1,1,0\n0,1,0,1\n0,1,1,0', '1111/1##1/1#1#/1##1'],
    ['1;2;1;1\n1;1;1;1', '1211/1111'],
    ['1,2,0,1\n-1,inf,#,3', '12#1/###3'],
    [',0,1,2\n0,0,1,0\n1,0,0,0', '1#1/111'],
    ['0 1 0\n0 0 0', '1#1/111'],
  ])('%j is %s', async (text, cells) => {
    const opened = await open(text);
    expect([cellsOf(opened), doubts(opened)]).toEqual([cells, []]);
  });

  test('S and G are the ends, and either number can be the wall', async () => {
    const opened = await open('S,1,0\n0,1,G', { wall: '0' });
    expect([cellsOf(opened), opened.document.query]).toEqual(['11#/#11', { start: 0, goals: [5] }]);
  });
});

test.each([
  ['from,to,cost\nA,B,1\n\nB,C,-2', 'literal.negativeCost', 4],
  ['from,to,cost\n"A\nA",B,1\nB,C,far', 'literal.cost', 4],
  ['A,B,x\nB,C,2\nC,A,3', 'literal.cost', 1],
  ['from,to,cost\nA,B,1\nB,C,2,5', 'csv.wideRow', 3],
  ['from,to,cost\nA,,1\nA,B,1', 'csv.noName', 2],
  ['from,to\nA,B\n"B,C', 'csv.quotes', 3],
  ['from,to,oneway\nA,B,sometimes', 'csv.direction', 2],
  [',A,B,C\nA,0,1,1\nB,1,0,1\nD,1,1,0', 'csv.rowLabel', 4],
  [',A,B,C\nA,0,1,1\nB,1,0,1', 'csv.missingRow', undefined],
  ['0,0,0,1\n0,1,0\n0,0,0,0', 'csv.gridRow', 2],
  ['id,x,y\nA,1,2', 'csv.onlyNodes', undefined],
  ['from,to,cost', 'csv.noRows', undefined],
  ['<html><body>Not found, sorry</body></html>', 'csv.noMap', undefined],
])('%j is refused: %s', (text, key, line) =>
  expect(open(text)).rejects.toMatchObject({ key, values: line ? { line } : {} }),
);

test('pasted cells are recognised, and code and prose are not', async () => {
  expect(edgesOf(await readPastedMap('Pasted', 'A\tB\t2\nB\tC\t3\n'))).toBe('A-B 2, B-C 3');
  const others = [
    '[[0, 1],\n[0, 0]]',
    "g = {'A': 1,\n'B': 2,\n}",
    'Well, hello.\nYes, it is.',
    'p sp 2 1\na 1 2 3',
    '#.#\n#S#',
  ];
  expect(others.filter((text) => table.recognises!(text))).toEqual([]);
});

test.each([
  'Roads\nfrom,to,cost,direction\nA,"B, b",1.5,one-way\nB,C,2,two-way\n\nname,lat,lon,h\nA,1,2,3\nC,4,5,0\n',
  '# Cities: name, x, y\nA, 1, 2\nB, 3, 4\n# Roads: from, to\nA, B\n',
  ';A;B;C\nA;0;1,5;-1\nB;1,5;0;2\nC;inf;2;0\n',
  ',0,1,2\n0,S,1,0\n1,2,#,G\n',
  '0\t2\t0\n2\t0\t3\n0\t3\t0\n',
])('%j, damaged or cut short, opens or is refused with a reason', async (text) => {
  const insert = fc.constantFrom('', '\n\n', '-1', '1e999', 'inf', '# ', ...',;\t\n" #0xé');
  const damage = fc.array(fc.tuple(fc.nat(text.length), fc.oneof(fc.nat(4), fc.nat(text.length)), insert), {
    maxLength: 3,
  });
  const contents = fc.constantFrom(undefined, 'edges', 'matrix', 'grid');
  const property = fc.asyncProperty(damage, contents, fc.boolean(), async (changes, contents, asSecond) => {
    const damaged = changes.reduce(
      (text, [at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length),
      text,
    );
    const outcome = await (
      asSecond ? open('A,B,1', { contents }, damaged) : open(damaged, { contents })
    ).then(
      () => 'opened',
      (error) => (error instanceof Problem ? 'refused' : error),
    );
    expect(['opened', 'refused']).toContain(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});
