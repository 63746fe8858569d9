import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { Problem } from '../../locales/problem';
import { edgeCost } from '../../maps/distance';
import type { MapDocument } from '../../maps/document';
import { edgeIds, TWO_WAY, type Graph, type Positions } from '../../maps/graph';
import { readMap, type Opened } from '../catalogue';
import type { ChoiceValues } from '../choices';
import { isSummary } from '../summary';

/** A file's graph in a form that tests can spell out. */
interface Spelled extends Opened {
  document: MapDocument<Graph>;
  positions: Positions;
  names: (string | null)[];
  points: number[][];
  /** Each as `a>b 1`, or `a-b 1` if two-way. */
  edges: string[];
  warnings: string[];
}

export async function opened(file: string, text: string, choices: ChoiceValues = {}): Promise<Spelled> {
  const result = await readMap(file, strToU8(text), { choices, layout: false });
  const document = result.document as MapDocument<Graph>;
  const { nodes, edges, positions } = document.map;
  return {
    ...result,
    document,
    positions,
    names: nodes.name,
    points: nodes.name.map((_, id) => [nodes.x[id], nodes.y[id]]),
    edges: edgeIds(document.map).map((id) => {
      const link = edges.flags[id] & TWO_WAY ? '-' : '>';
      return `${nodes.name[edges.from[id]]}${link}${nodes.name[edges.to[id]]} ${edgeCost(document.map, id)}`;
    }),
    warnings: result.notes.filter((note) => !isSummary(note)).map(({ key }) => key),
  };
}

/** Fails if a cut or changed copy of the text ends in anything but a map or a `Problem`. */
export function survivesDamage(file: string, text: string): Promise<void> {
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.oneof(fc.nat(12), fc.constant(text.length)),
    fc.constantFrom('', '-1', '1e999', 'x', '->', '/*', '</', ...'{}[]<>&;,:="\\\n'),
  );
  const property = fc.asyncProperty(damage, async ([at, length, insert]) => {
    const damaged = text.slice(0, at) + insert + text.slice(at + length);
    return opened(file, damaged).then(
      ({ points }) => points.flat().every(Number.isFinite),
      (error) => (error instanceof Problem ? true : Promise.reject(error)),
    );
  });
  return fc.assert(property, { seed: 1, numRuns: 1000 });
}
