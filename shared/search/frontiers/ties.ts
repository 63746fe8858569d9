import type { AnyMap } from '../../maps/document';
import type { Rules } from '../settings';

/** Negative when `a` comes first. */
export type Comparison = (a: number, b: number) => number;

/** What a tie can be broken by. A running search and a recorded trace both answer these. */
export interface EntryFacts {
  gOf(entry: number): number;
  placeOf(entry: number): number;
  /** The places from the start to the entry. */
  pathOf(entry: number): number[];
}

/** Nodes by character code, as Python sorts them in the courses' own solutions; cells row by row. */
export function nameOrder(map: AnyMap): Comparison {
  if (map.kind === 'grid') return (a, b) => a - b;
  const names = map.nodes.name;
  return (a, b) => (a === b ? 0 : names[a]! < names[b]! ? -1 : 1);
}

/** A total order on entries of equal key. `byAge` puts the older first. */
export function tieBreaker(
  rule: Rules['ties'],
  facts: EntryFacts,
  byName: Comparison,
  byAge: Comparison,
): Comparison {
  const name: Comparison = (a, b) => byName(facts.placeOf(a), facts.placeOf(b)) || byAge(a, b);
  switch (rule) {
    case 'lower-g':
      return (a, b) => facts.gOf(a) - facts.gOf(b) || name(a, b);
    case 'higher-g':
      return (a, b) => facts.gOf(b) - facts.gOf(a) || name(a, b);
    case 'name':
      return name;
    case 'path':
      return (a, b) => comparePaths(facts.pathOf(a), facts.pathOf(b), byName) || byAge(a, b);
    case 'oldest':
      return byAge;
    case 'newest':
      return (a, b) => byAge(b, a);
  }
}

function comparePaths(a: number[], b: number[], byName: Comparison): number {
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return byName(a[i], b[i]);
  return a.length - b.length;
}
