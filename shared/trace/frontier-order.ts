import type { AnyMap } from '../maps/document';
import { withoutNoise } from '../search/frontiers/frontier';
import { nameOrder, tieBreaker, type Comparison } from '../search/frontiers/ties';
import { NO_ENTRY } from './columns';
import type { Cursor } from './cursor';
import type { Trace } from './trace';

/** The number that a search ranks or bounds an entry by: f, g or h; null for one that reads no costs. */
export function keyOf(trace: Trace, entry: number): number | null {
  const weights = trace.keyWeights;
  return weights && (weights.g && weights.g * trace.gOf(entry)) + weights.h * trace.hOf(entry);
}

/** As the search itself compared keys. */
export function compareKeys(trace: Trace, map: AnyMap): Comparison {
  const key = (entry: number): number => keyOf(trace, entry) ?? 0;
  return (a, b) =>
    (map.kind === 'graph' ? withoutNoise(key(a)) - withoutNoise(key(b)) : key(a) - key(b)) || 0;
}

/** The order within one side's frontier. */
function takenBefore(trace: Trace, map: AnyMap): Comparison {
  const { order, rules } = trace.header;
  const byAge: Comparison = (a, b) => a - b;
  const byKey = compareKeys(trace, map);
  const tie = tieBreaker(rules.ties, trace, nameOrder(map), byAge);
  const best: Comparison = (a, b) => byKey(a, b) || tie(a, b);
  switch (order.kind) {
    case 'queue':
      return byAge;
    case 'best':
      return best;
    case 'stack':
      return (a, b) => trace.birthOf(b) - trace.birthOf(a) || (order.byH ? best : byAge)(a, b);
    case 'beam':
      return (a, b) => trace.depthOf(a) - trace.depthOf(b) || best(a, b);
  }
}

/** The first `count` entries of the frontier, in the order in which they would be taken. */
export function nextEntries(cursor: Cursor, map: AnyMap, count: number): number[] {
  const { trace, step } = cursor;
  const { order, sides } = trace.header;
  const compare = takenBefore(trace, map);
  const waiting = cursor.frontier();
  if (order.kind === 'beam') {
    waiting.sort(compare);
    const level = waiting.filter((entry) => trace.depthOf(entry) === trace.depthOf(waiting[0])).length;
    const missing = waiting.splice(order.width, level - order.width).reverse();
    return [...missing, ...waiting].slice(0, count);
  }
  if (sides === 1) return lowest(order.kind === 'stack' ? waiting.reverse() : waiting, compare, count);

  // The side whose turn it is comes first, and each gets half of the rows.
  const next = step < trace.lastStep ? trace.columns.taken[step + 1] : NO_ENTRY;
  const turn = next === NO_ENTRY ? 0 : trace.sideOf(next);
  return [turn, 1 - turn].flatMap((side) =>
    lowest(
      waiting.filter((entry) => trace.sideOf(entry) === side),
      compare,
      Math.ceil(count / 2),
    ),
  );
}

/** The lowest few, without sorting a frontier of millions. Quickest when they come early. */
function lowest(entries: number[], compare: Comparison, count: number): number[] {
  let first: number[] = [];
  let cutoff: number | undefined;
  for (const entry of entries) {
    if (cutoff !== undefined && compare(entry, cutoff) > 0) continue;
    if (first.push(entry) < 2 * count) continue;
    first = first.sort(compare).slice(0, count);
    cutoff = first.at(-1);
  }
  return first.sort(compare).slice(0, count);
}
