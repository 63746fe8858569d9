import type { AnyMap } from '../maps/document';
import { withoutNoise } from '../search/frontiers/frontier';
import { nameOrder, tieBreaker, type Comparison } from '../search/frontiers/ties';
import type { Cursor } from './cursor';
import type { Trace } from './trace';

/** The number by which a best-first frontier ranks an entry; null where the order is not by number. */
export function keyOf(trace: Trace, entry: number): number | null {
  const { order } = trace.header;
  return order.kind === 'best' ? order.gWeight * trace.gOf(entry) + order.hWeight * trace.hOf(entry) : null;
}

/** As the search itself compared keys. */
export function compareKeys(trace: Trace, map: AnyMap): Comparison {
  const key = (entry: number): number => keyOf(trace, entry) ?? 0;
  return map.kind === 'graph'
    ? (a, b) => withoutNoise(key(a)) - withoutNoise(key(b))
    : (a, b) => key(a) - key(b);
}

function takenBefore(trace: Trace, map: AnyMap): Comparison {
  const { order, rules } = trace.header;
  const byAge: Comparison = (a, b) => a - b;
  if (order.kind === 'queue') return byAge;
  if (order.kind === 'stack') return (a, b) => trace.birthOf(b) - trace.birthOf(a) || byAge(a, b);
  const byKey = compareKeys(trace, map);
  const tie = tieBreaker(rules.ties, trace, nameOrder(map), byAge);
  return (a, b) => byKey(a, b) || tie(a, b);
}

/** The first `count` entries of the frontier, in the order in which they would be taken. */
export function nextEntries(cursor: Cursor, map: AnyMap, count: number): number[] {
  const compare = takenBefore(cursor.trace, map);
  const waiting = cursor.frontier();
  // The newest come first from a stack, and a frontier of millions must not be sorted whole.
  if (cursor.trace.header.order.kind === 'stack') waiting.reverse();
  let first: number[] = [];
  let cutoff: number | undefined;
  for (const entry of waiting) {
    if (cutoff !== undefined && compare(entry, cutoff) > 0) continue;
    if (first.push(entry) < 2 * count) continue;
    first = first.sort(compare).slice(0, count);
    cutoff = first.at(-1);
  }
  return first.sort(compare).slice(0, count);
}
