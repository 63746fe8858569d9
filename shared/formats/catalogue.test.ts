import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../locales/problem';
import { drawnGrid } from '../maps/examples/drawn-grid';
import { example } from '../maps/examples/catalogue';
import { MAX_NODES } from '../maps/limits';
import { readMap, readPastedMap, writeMap } from './catalogue';

const bytes = (text: string) => new TextEncoder().encode(text);
const MOVING_AI = 'type octile\nheight 1\nwidth 2\nmap\n.@\n';

test('an import is titled after its file, and remembers no folder', async () => {
  const { document, format } = await readMap('C:\\maps\\My.Maze.MAP', bytes(MOVING_AI));
  expect(format).toBe('movingai');
  expect(document).toMatchObject({ title: 'My.Maze', source: { file: 'My.Maze.MAP', format } });
});

test('a signature outranks the extension, and is recognised in pasted text', async () => {
  expect((await readMap('maze.map.txt', bytes(MOVING_AI))).format).toBe('movingai');
  const { text } = await writeMap('a.pathlab', example('romania'));
  expect((await readPastedMap('Pasted', `\uFEFF${text}`)).document.title).toBe('Romania');
});

const LINE = '{"type":"LineString","coordinates":[[0,0],[1,1]]}';

test.each([
  ['0,1,0,0\n0,1,0,1\n0,0,0,0', 'table', '4 × 3'],
  ['0\t1\t0\t0\n0\t1\t0\t1\n0\t0\t0\t0', 'table', '4 × 3'],
  ['0100\n0101\n0000', 'table', '4 × 3'],
  ['S,0,1,0\n0,1,0,G', 'table', '4 × 2'],
  ['S 0 1 0\n0 0 0 G', 'table', '4 × 2'],
  ['.,.,#,.\n.,#,.,.\n.,5,.,.', 'table', '4 × 3'],
  ['# edges\nS,A\nA,B\nB,G', 'table', 'S A B G'],
  ['(0, 0)\t(0, 1)\t1\n(0, 1)\t(1, 1)\t2', 'table', '(0, 0) (0, 1) (1, 1)'],
  ['from,to,cost,note\nA[1],B,1,A fast road.\nB,C,2,{shut}', 'table', 'A[1] B C'],
  ['S,.,#,.\n.,.,.,G', 'maze', '4 × 2'],
  ['4,2\nS\t.\t#\t.\n.\t.\t.\tG', 'maze', '4 × 2'],
  ["edges = (('A','B',1),\n('B','C',2))", 'literal', 'A B C'],
  ["edges = [ # roads\n('A','B',1),\n('B','C',2)]", 'literal', 'A B C'],
  ['grid = (\n(0,0,1,0),\n(0,1,0,0),\n(0,0,0,0),\n)', 'literal', '4 × 3'],
  ['((0,0,1,0),\n(0,1,0,0),\n(0,0,0,0))', 'literal', '4 × 3'],
  ['start, end = (0, 0), (1, 3)\ngrid = [[0,0,1,0],\n[0,1,0,0]]', 'literal', '4 × 2'],
  ['graph = dict(\nA=dict(B=1),\nB=dict(C=2),\n)', 'literal', 'A B C'],
  ['{"tilewidth":32,"grid":[[0,1,0],[0,0,0]]}', 'literal', '3 × 2'],
  ['{"pathlab":{"B":1},"B":{}}', 'literal', 'pathlab B'],
  [`{"nodes":[{"id":1},{"id":2}],"links":[{"source":1,"target":2,"geometry":${LINE}}]}`, 'nodeLink', '1 2'],
  [
    `{"properties":{"nodes":[1],"edges":[2],"tilewidth":3},"geometry":${LINE},"type":"Feature"}`,
    'geojson',
    '0,0 1,1',
  ],
  ['{"graph":{"edges":[],"nodes":[{"name":"\\"}","x":0,"y":0}]},"pathlab":1}', 'pathlab', '"}'],
  ['graph {A -- B}', 'dot', 'A B'],
])('%j is read as a %s, pasted or under any plain name', async (text, format, contents) => {
  const files = ['a.txt', 'a.json'].map((name) => readMap(name, bytes(text)));
  for (const opened of await Promise.all([readPastedMap('a', text), ...files])) {
    const { map } = opened.document;
    const found = map.kind === 'grid' ? `${map.width} × ${map.height}` : map.nodes.name.join(' ');
    expect([opened.format, found]).toEqual([format, contents]);
  }
});

test('a literal is refused as it passes a limit, before its end is read', () =>
  expect(readPastedMap('a', `{"A":${'1,1:'.repeat(MAX_NODES + 1)}`)).rejects.toMatchObject({
    key: 'limit.nodes',
  }));

test('a graph without positions is laid out unless that is turned off', async () => {
  const file = bytes("{'A': ['B']}");
  const xs = async (layout?: boolean) => [
    ...(await readMap('g.py', file, { layout })).document.map.nodes.x.slice(0, 2),
  ];
  expect(await xs()).toEqual([0, 100]);
  expect(await xs(false)).toEqual([0, 0]);
});

describe.each(['a.pathlab', 'a.map', 'a.py'])('%s', (name) => {
  test.each([
    ['no bytes', bytes(''), 'file.empty'],
    ['only a byte order mark and spaces', bytes('\uFEFF \r\n'), 'file.empty'],
    ['GBK', Uint8Array.of(0xb1, 0xb1, 0xbe, 0xa9), 'file.encoding'],
    ['UTF-16 without a mark', Buffer.from(MOVING_AI, 'utf16le'), 'file.encoding'],
  ])('is refused when it holds %s', (_, contents, key) =>
    expect(readMap(name, contents)).rejects.toMatchObject({ key }),
  );
});

test.each([
  ['a.pathlab', 'pathlab.foreign'],
  ['a.map', 'movingai.foreign'],
  ['a.txt', 'literal.noMap'],
  ['a.html', 'file.unreadable'],
])('a web page named %s is refused as foreign', (name, key) =>
  expect(readMap(name, bytes('<html><body>Not found</body></html>'))).rejects.toMatchObject({ key }),
);

test.each(['a.csv', 'a.py', 'a.map', 'a.yaml', 'a.dot', 'a.graphml'])(
  '%s says that it holds no background',
  async (name) => {
    const document = /\.(map|yaml)/.test(name) ? drawnGrid(['S.#', '..G']) : example('romania');
    const background = { picture: 'data:image/png;base64,', x: 0, y: 0, width: 1, height: 1, opacity: 1 };
    expect((await writeMap(name, { ...document, background })).notes).toContainEqual({
      key: 'lost.background',
    });
  },
);

test('an extension that cannot be written is refused with those that can', () =>
  expect(writeMap('a.json', example('romania'))).rejects.toMatchObject({
    key: 'file.unwritable',
    values: { extensions: expect.stringContaining('.pathlab') },
  }));

test.each([
  ['a.pathlab', example('romania')],
  ['a.py', example('romania')],
  ['a.pathlab', drawnGrid(['S.#', '..G'])],
  ['a.py', drawnGrid(['S.#', '..G'])],
  ['a.map', drawnGrid(['S.#', '..G'])],
])('a damaged %s opens, or is refused with a reason', async (name, document) => {
  const { text } = await writeMap(name, document);
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.constantFrom('', 'null', '[]', '{}', '-1', ...'{}[](),:="\n'),
  );
  const property = fc.asyncProperty(damage, async ([at, length, insert]) => {
    const damaged = bytes(text.slice(0, at) + insert + text.slice(at + length));
    const outcome = await readMap(name, damaged, { layout: false }).then(
      () => 'opened',
      (error) => (error instanceof Problem ? 'refused' : error),
    );
    expect(['opened', 'refused']).toContain(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
