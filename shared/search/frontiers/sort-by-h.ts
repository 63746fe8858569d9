import { withRoom } from '../../maps/columns';
import { withoutNoise } from './frontier';
import type { Comparison } from './ties';

/** Sorts entries, given oldest first, by their h, which is given by entry. */
export type SortByH = (entries: Int32Array, h: Float64Array) => void;

export function sortByH(noisy: boolean, tieBreaker: (byAge: Comparison) => Comparison): SortByH {
  let ages = new Int32Array(16);
  const tie = tieBreaker((a, b) => ages[a] - ages[b]);
  return (entries, h) => {
    entries.forEach((entry, age) => {
      ages = withRoom(ages, entry + 1);
      ages[entry] = age;
    });
    entries.sort((a, b) => (noisy ? withoutNoise(h[a]) - withoutNoise(h[b]) : h[a] - h[b]) || tie(a, b));
  };
}
