import { randomLcg } from 'd3-random';

export interface Random {
  /** From 0 up to, and not including, 1. */
  next(): number;
  /** A whole number from 0 up to, and not including, `count`. */
  below(count: number): number;
  shuffled<T extends number[] | Int32Array>(items: T): T;
}

export function seeded(seed: number): Random {
  // Neighbouring seeds would give neighbouring first numbers, so they are spread out first.
  const next = randomLcg((Math.imul(seed + 1, 0x9e3779b1) >>> 0) / 2 ** 32);
  const below = (count: number): number => Math.floor(next() * count);
  return {
    next,
    below,
    shuffled(items) {
      for (let i = items.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [items[i], items[j]] = [items[j], items[i]];
      }
      return items;
    },
  };
}
