import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adjacency } from '../../maps/adjacency';
import { edgeCost } from '../../maps/distance';
import type { MapDocument } from '../../maps/document';
import { example } from '../../maps/examples/catalogue';
import { drawnGrid } from '../../maps/examples/drawn-grid';
import { CLOSED, edgeIds, getNode, nodeIds, TWO_WAY, type Graph } from '../../maps/graph';
import { graphs } from '../../testing/random-maps';
import { run } from '../../testing/run';
import { writeMap } from '../catalogue';
import { opened, survivesDamage } from './testing';

const romania = () => example('romania') as MapDocument<Graph>;

function shape({ map, query }: MapDocument<Graph>) {
  const { flags, from, to } = map.edges;
  return {
    positions: map.positions,
    nodes: nodeIds(map).map((id) => getNode(map, id)),
    edges: edgeIds(map)
      .filter((id) => !(flags[id] & CLOSED))
      .map((id) => [from[id], to[id], flags[id] & TWO_WAY, edgeCost(map, id)]),
    order: adjacency(map, 'leaving').neighbour,
    start: query.start,
    goals: new Set(query.goals),
  };
}

const awkward = fc.oneof(
  fc.constantFrom('__proto__', '北京', 'a&b', '=1+1', 'node', '', '\\N', '1e3', '😀', ']]>', '&lt;'),
  fc.string({ unit: fc.constantFrom(...'a1 \t\n"\'\\<>&#/*{};-'), maxLength: 4 }),
);

describe.each(['a.graphml', 'a.dot'])('%s', (file) => {
  const reopen = async (document: MapDocument) => opened(file, (await writeMap(file, document)).text);

  test('a graph comes back with its names, positions, costs, neighbour order and ends', async () => {
    const property = fc.asyncProperty(
      graphs(),
      fc.uniqueArray(awkward, { minLength: 9, maxLength: 9 }),
      fc.array(fc.nat(5), { maxLength: 20 }),
      fc.double({ min: 0, max: 1e30, noNaN: true }),
      async (document, names, ranks, cost) => {
        const { nodes, edges } = document.map;
        nodes.name = names.slice(0, nodes.name.length);
        edges.fromRank.set(ranks.slice(0, edges.length));
        edges.cost.fill(cost, 0, 1);
        const back = await reopen(document);
        expect(shape(back.document)).toEqual(shape(document));
        expect([back.warnings, back.preview]).toEqual([[], false]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('Romania keeps its tables, its credit and its answers', async () => {
    const document = romania();
    const values = new Map(nodeIds(document.map).map((id) => [id, id === 3 ? Infinity : id]));
    document.map.tables.push({ name: 'To "北京"', goals: [0], values });
    document.source = { file: '', format: '', choices: {}, credit: '© A & B' };
    const back = (await reopen(document)).document;
    expect(back.map.tables).toEqual(document.map.tables);
    expect(back.source?.credit).toBe('© A & B');
    expect(run(back, { algorithm: 'astar' }).cost).toBe(418);
    expect(run(back, { algorithm: 'dfs' }).cost).toBe(607);
  });

  test('what it cannot hold is said or refused', async () => {
    const document = romania();
    expect((await writeMap(file, document)).notes).toEqual([]);
    document.map.edges.flags[0] |= CLOSED;
    document.map.edges.speed[1] = 50;
    document.map.tables[0].goals = [0, 1];
    const { notes } = await writeMap(file, document);
    expect(notes.map(({ key }) => key)).toEqual(['lost.closed', 'lost.traffic', 'lost.tableGoals']);
    document.map.nodes.name[0] = 'a\0';
    await expect(writeMap(file, document)).rejects.toMatchObject({ key: 'graph.character' });
    await expect(writeMap(file, drawnGrid(['S.G']))).rejects.toMatchObject({ key: 'graph.notGrid' });
  });

  test('a damaged copy opens, or is refused with a reason', async () => {
    const [document] = fc.sample(graphs(4), { seed: 3, numRuns: 1 });
    await expect(survivesDamage(file, (await writeMap(file, document)).text)).resolves.toBeUndefined();
  });
});
