import { formatCost } from '../locales/numbers';
import type { Message, MessageKey } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { isPassable } from '../maps/grid';
import { placeName } from '../maps/places';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import { Step } from '../search/listener';
import type { Result } from '../search/solve';
import { NO_ENTRY } from '../trace/columns';
import { keyOf } from '../trace/frontier-order';
import type { Trace } from '../trace/trace';
import { keyLetter } from './step-sentence';

export interface History {
  events: (Message & { step: number; side: number })[];
  /** How many more there are. */
  more: number;
  /** Why it was never reached, or never expanded. Only for a search that has ended and is all recorded. */
  never: Message | null;
}

const MOST_EVENTS = 40;
const TAKEN: Partial<Record<Step, MessageKey>> = {
  [Step.Expand]: 'history.expanded',
  [Step.Goal]: 'history.goal',
  [Step.Skip]: 'history.skipped',
  [Step.Cut]: 'history.cut',
};

/** All that happens to a place in a whole run. */
export function historyOf(trace: Trace, map: AnyMap, place: number, result: Result | null): History {
  const { slot, taken, kind, firstChild, steps } = trace.columns;
  const { places, rules } = trace.header;
  const isHere = (entry: number): boolean => slot[entry] === place || slot[entry] === place + places;
  const events: History['events'] = [];
  let [more, waiting, wasExpanded, wasCut] = [0, NO_ENTRY, false, false];
  /** For each side, in this iteration. */
  let known: { g: number; expanded: boolean }[] = [];
  const note = (step: number, key: MessageKey, entry: number): void => {
    if (events.length === MOST_EVENTS) return void more++;
    const from = trace.originOf(entry);
    events.push({
      step,
      side: trace.sideOf(entry),
      key,
      values: { g: formatCost(trace.gOf(entry)), from: from < 0 ? '' : placeName(map, from) },
    });
  };
  for (let step = 0; step < steps && place < places; step++) {
    if (kind[step] === Step.Begin) known = [];
    if (taken[step] !== NO_ENTRY && isHere(taken[step])) {
      const isStart = kind[step] === Step.Goal && trace.fromGoals;
      note(step, isStart ? 'history.start' : TAKEN[kind[step] as Step]!, taken[step]);
      wasCut ||= kind[step] === Step.Cut;
      if (kind[step] === Step.Expand || kind[step] === Step.Goal)
        wasExpanded = known[trace.sideOf(taken[step])].expanded = true;
    }
    for (let entry = firstChild[step], end = trace.entriesAfter(step); entry < end; entry++) {
      if (!isHere(entry)) continue;
      const before = known[trace.sideOf(entry)];
      const g = trace.gOf(entry);
      const improved =
        before?.expanded && rules.pruning === 'reopen' ? 'history.reopened' : 'history.improved';
      note(
        step,
        taken[step] === NO_ENTRY
          ? 'history.begun'
          : !before
            ? 'history.reached'
            : g < before.g
              ? improved
              : 'history.again',
        entry,
      );
      if (!before || g < before.g) [known[trace.sideOf(entry)], waiting] = [{ g, expanded: false }, entry];
    }
  }
  if (!result || wasExpanded) return { events, more, never: null };
  if (wasCut) return { events, more, never: { key: 'never.cut' } };
  return {
    events,
    more,
    never:
      waiting === NO_ENTRY
        ? { key: whyUnreached(trace, map, place, result) }
        : whyLeftWaiting(trace, waiting),
  };
}

function whyUnreached(
  { header, fromGoals }: Trace,
  map: AnyMap,
  place: number,
  { status, raise }: Result,
): MessageKey {
  if (map.kind === 'grid' && !isPassable(map, place)) return 'never.wall';
  if (ALGORITHMS[header.algorithm].leaps === 'parent') return 'never.jump';
  if (status !== 'no-path' || raise || header.sides === 2 || header.heuristic !== 'zero')
    return 'never.reached';
  return fromGoals ? 'never.apartBack' : 'never.apart';
}

function whyLeftWaiting(trace: Trace, entry: number): Message {
  const { order, sides } = trace.header;
  const last = trace.columns.taken[trace.lastStep];
  if (sides === 2 || last === NO_ENTRY) return { key: 'never.over' };
  if (order.kind !== 'best') return { key: order.kind === 'stack' ? 'never.stack' : 'never.queue' };
  const [key, lastKey] = [entry, last].map((each) => formatCost(keyOf(trace, each)!));
  if (trace.header.rules.goalTest === 'generation') return { key: 'never.over' };
  return {
    key: key === lastKey ? 'never.tied' : 'never.best',
    values: { letter: keyLetter(trace), key, lastKey },
  };
}
