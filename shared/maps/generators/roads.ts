import { nodeDistance } from '../distance';
import { addEdge, addNode, emptyGraph, type Graph } from '../graph';
import { checkGraphSize } from '../limits';
import { nthName } from '../names';
import type { Random } from './random';
import { Regions } from './regions';

const BLOCK = 100;
/** Every so many rows and columns is a main road, which is unbroken and straight. */
const MAIN_EVERY = 12;

/**
 * A connected, planar network with about three roads to a junction: a jittered lattice with streets
 * missing. A street winds, so it costs up to 1.6 times its length.
 */
export function roadNetwork(size: number, random: Random): Graph {
  checkGraphSize(size, 0);
  const graph = emptyGraph('planar');
  const columns = Math.ceil(Math.sqrt(size));
  const jitter = (): number => Math.round((random.next() - 0.5) * 0.6 * BLOCK);
  for (let node = 0; node < size; node++) {
    addNode(graph, {
      name: nthName(node),
      x: (node % columns) * BLOCK + jitter(),
      y: Math.floor(node / columns) * BLOCK + jitter(),
    });
  }

  // Street 2n runs east from node n, and street 2n + 1 south.
  const endOf = (street: number): number => (street >> 1) + (street & 1 ? columns : 1);
  const isMain = (street: number): boolean =>
    (street & 1 ? (street >> 1) % columns : Math.floor((street >> 1) / columns)) % MAIN_EVERY ===
    MAIN_EVERY / 2;
  const streets = new Int32Array(2 * size)
    .map((_, street) => street)
    .filter((street) => endOf(street) < size && (street & 1 || endOf(street) % columns > 0));
  const regions = new Regions(size);
  const built = random
    .shuffled(streets)
    .filter((street) => regions.join(street >> 1, endOf(street)) || isMain(street) || random.next() < 0.45);
  for (const street of built.sort()) {
    const winding = isMain(street) ? 1 : 1.1 + random.next() / 2;
    addEdge(graph, street >> 1, endOf(street), {
      cost: Math.ceil(nodeDistance(graph, street >> 1, endOf(street)) * winding),
    });
  }
  return graph;
}
