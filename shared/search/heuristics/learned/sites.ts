import type { Random } from '../../../maps/generators/random';
import type { Engine } from '../../engine';
import type { Sliced } from '../../frontier-search';
import { NO_EDGE } from '../../spaces/space';

const MOST_SITES = 2 ** 20;
const SLICE = 2 ** 17;

/** The places that have a move in or out, in order. On a large map, one drawn from each stretch of places. */
export function* sampleSites(engine: Engine, random: Random): Sliced<Int32Array> {
  const spaces = [false, true].map((backwards) => engine.space('listed', backwards, true));
  const { size } = spaces[0];
  const stride = Math.max(1, Math.ceil(size / MOST_SITES));
  const sites = new Int32Array(Math.ceil(size / stride));
  const hasMoves = (place: number, side: number): boolean =>
    spaces[side].open(place, NO_EDGE) > spaces[side].begin;
  let count = 0;
  for (let i = 0; i < sites.length; i++) {
    const place = stride === 1 ? i : i * stride + random.below(stride);
    if (place < size && (hasMoves(place, 0) || hasMoves(place, 1))) sites[count++] = place;
    if (i % SLICE === 0) yield;
  }
  return sites.subarray(0, count);
}
