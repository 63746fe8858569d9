import { formatCost } from '../locales/numbers';
import type { Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import type { Engine } from '../search/engine';
import { Step } from '../search/listener';
import { NO_EDGE } from '../search/spaces/space';
import { NO_ENTRY } from '../trace/columns';
import type { Cursor } from '../trace/cursor';
import { keyOf } from '../trace/frontier-order';
import type { Trace } from '../trace/trace';
import { keyLetter, markedName } from './step-sentence';

/** A neighbour that an expansion looked at. */
export interface Neighbour {
  place: number;
  edge: number;
  /** The cost of the way to it through the expanded place. */
  g: number;
  /** The entry that it became, or NO_ENTRY if it was turned down. */
  child: number;
}

/** In the order in which the step met them. A trace holds only those that were kept; the map gives the rest. */
export function neighboursOf(engine: Engine, trace: Trace, step: number): Neighbour[] {
  if (trace.kindOf(step) !== Step.Expand) return [];
  const { algorithm, rules, goals } = trace.header;
  const { taken, edge } = trace.columns;
  const entry = taken[step];
  const { leaps } = ALGORITHMS[algorithm];
  const space =
    leaps === 'parent'
      ? engine.jumpSpace(goals)
      : engine.space(rules.neighbours, trace.fromGoals || trace.sideOf(entry) === 1, false);
  const children = trace.childrenOf(step);
  const neighbours: Neighbour[] = [];
  const end = space.open(trace.placeOf(entry), leaps === 'parent' ? edge[entry] : NO_EDGE);
  const arcs = Array.from({ length: end - space.begin }, (_, i) => space.begin + i);
  // An any-angle search keeps to its own order of directions.
  if (leaps === 'anchor') arcs.sort((a, b) => space.edge[a] - space.edge[b]);
  for (const i of arcs) {
    const place = space.base + space.target[i];
    const kept =
      children.length > 0 &&
      trace.placeOf(children[0]) === place &&
      (leaps || edge[children[0]] === space.edge[i]);
    const child = kept ? children.shift()! : NO_ENTRY;
    neighbours.push({
      place,
      edge: space.edge[i],
      child,
      g: kept ? trace.gOf(child) : trace.gOf(entry) + space.cost[i],
    });
    if (kept && rules.goalTest === 'generation' && goals.includes(place)) break;
  }
  return neighbours;
}

/** What became of a neighbour, and why. The cursor stands just after it. */
export function neighbourSentence(
  cursor: Cursor,
  map: AnyMap,
  { place, g, child }: Neighbour,
  t: Translate,
): string {
  const { trace, current } = cursor;
  const { pruning } = trace.header.rules;
  const known = child === NO_ENTRY ? cursor.latestOn(trace.sideOf(current), place) : cursor.previousOf(child);
  const values = {
    name: markedName(map, place),
    from: markedName(map, trace.placeOf(current)),
    g: formatCost(g),
    known: known === NO_ENTRY ? '' : formatCost(trace.gOf(known)),
  };
  if (child === NO_ENTRY) {
    if (pruning === 'cycles') return t('fine.cycle', values);
    if (pruning !== 'reopen' && cursor.expandedAt(known) < Infinity) return t('fine.closed', values);
    if (ALGORITHMS[trace.header.algorithm].leaps === 'anchor') return t('fine.noShorter', values);
    return t(
      pruning === 'visited' || trace.gOf(known) > g * (1 + 1e-9) ? 'fine.visited' : 'fine.dearer',
      values,
    );
  }
  const cheaper = known !== NO_ENTRY && trace.header.order.kind === 'best' && g < trace.gOf(known);
  const said = t(cursor.isReopening(child) ? 'fine.reopened' : cheaper ? 'fine.cheaper' : 'fine.new', values);
  const key = keyOf(trace, child);
  if (key === null || keyLetter(trace) === 'g') return said;
  return (
    said +
    t('sentence.separator') +
    t(keyLetter(trace) === 'h' ? 'fine.h' : 'fine.f', { h: formatCost(trace.hOf(child)), f: formatCost(key) })
  );
}
