import fc from 'fast-check';
import { expect } from 'vitest';
import { readPastedMap, type ReadOptions } from '../formats/catalogue';
import { Problem } from '../locales/problem';
import { adjacency } from '../maps/adjacency';
import type { MapDocument } from '../maps/document';
import { nodeIds, type Graph } from '../maps/graph';
import type { Grid } from '../maps/grid';
import { placeName } from '../maps/places';

/** Each node's neighbours in order, as `A: B 1, C 2; B: …`. */
export function listing(graph: Graph): string {
  const { first, edge, neighbour } = adjacency(graph, 'leaving');
  const arcs = (node: number) =>
    [...edge.subarray(first[node], first[node + 1])].map(
      (id, i) => ` ${placeName(graph, neighbour[first[node] + i])} ${graph.edges.cost[id]}`,
    );
  return nodeIds(graph)
    .map((node) => `${placeName(graph, node)}:${arcs(node).join(',')}`)
    .join('; ');
}

/** A grid as `S.#/.5G`, where a number is a cost. */
function drawing({ map, query }: MapDocument<Grid>): string {
  const symbols = [...map.cells].map((terrain, cell) => {
    const { passable, cost } = map.palette[terrain];
    const end = cell === query.start ? 'S' : query.goals.includes(cell) ? 'G' : '';
    const symbol = end || (!passable ? '#' : cost === 1 ? '.' : cost);
    return cell > 0 && cell % map.width === 0 ? `/${symbol}` : symbol;
  });
  return symbols.join('');
}

/** What pasting the text opens, with the map as `shown` in one line and the choice that is in `doubt`. */
export async function paste(text: string, choices: ReadOptions['choices'] = {}) {
  const opened = await readPastedMap('', text, { choices, layout: false });
  const { document } = opened;
  return {
    ...opened,
    shown: document.map.kind === 'graph' ? listing(document.map) : drawing(document as MapDocument<Grid>),
    doubt: opened.choices.find(({ doubt }) => doubt)?.name,
    keys: opened.notes.map(({ key }) => key),
  };
}

/** However the text is changed or cut short, it opens or is refused with a reason. */
export function survivesDamage(text: string, options: ReadOptions = {}): Promise<void> {
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.oneof(fc.nat(12), fc.constant(text.length)),
    fc.constantFrom('', 'null', '[]', '{}', '[[]]', '-1', '1e999', '"x"', ...'{}[](),:="#S7 \n'),
  );
  const property = fc.asyncProperty(damage, async ([at, length, insert]) => {
    const damaged = text.slice(0, at) + insert + text.slice(at + length);
    const outcome = await readPastedMap('', damaged, { layout: false, ...options }).then(
      () => 'opened',
      (error) => (error instanceof Problem ? 'refused' : error),
    );
    expect(['opened', 'refused']).toContain(outcome);
  });
  return fc.assert(property, { seed: 1, numRuns: 400 });
}
