import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../locales/problem';
import { drawnGrid } from '../maps/examples/drawn-grid';
import { example } from '../maps/examples/catalogue';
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
