import { formatCost } from '../locales/numbers';
import type { MessageKey, Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { placeName } from '../maps/places';
import { Step } from '../search/listener';
import { NO_ENTRY } from '../trace/columns';
import type { Cursor } from '../trace/cursor';
import { compareKeys, keyOf, nextEntries } from '../trace/frontier-order';
import type { Trace } from '../trace/trace';

/** Stands on both sides of a place's name in a sentence, so that the window can set it in bold. */
export const NAME_MARK = '\uFDD1';
const MOST_NAMES = 4;

export function markedName(map: AnyMap, place: number): string {
  return NAME_MARK + placeName(map, place) + NAME_MARK;
}

/** The letter of the number that a search ranks entries by. */
export function keyLetter({ keyWeights, header }: Trace): string {
  return keyWeights?.g === 0 ? 'h' : header.heuristic === 'zero' ? 'g' : 'f';
}

/** What a search's bound is a bound on, if it has one. */
export function boundKind({ header: { algorithm, sides } }: Trace): 'depth' | 'f' | 'best' {
  if (sides === 2 || algorithm === 'branch-and-bound') return 'best';
  return algorithm === 'idastar' ? 'f' : 'depth';
}

/** What this step did and why, with its real numbers. `next` is the entry that will be taken next. */
export function stepSentence(cursor: Cursor, map: AnyMap, t: Translate): string {
  return stepSentences(cursor, map, t).join(t('sentence.separator'));
}

/** Only why this step took what it took. */
export function choiceSentence(cursor: Cursor, map: AnyMap, t: Translate): string {
  return stepSentences(cursor, map, t)[0];
}

function stepSentences(cursor: Cursor, map: AnyMap, t: Translate): string[] {
  const { trace, step, current } = cursor;
  const { order, rules, sides } = trace.header;
  const target = trace.fromGoals ? 'start' : 'goal';
  const name = (entry: number): string => markedName(map, trace.placeOf(entry));
  const key = (entry: number): string => formatCost(keyOf(trace, entry) ?? trace.gOf(entry));
  const list = (entries: number[]): string => {
    const names = entries
      .slice(0, MOST_NAMES)
      .map((entry) =>
        trace.keyWeights ? t('step.nameAt', { name: name(entry), key: key(entry) }) : name(entry),
      );
    const shown = names.join(t('list.separator'));
    return entries.length > MOST_NAMES
      ? t('step.andMore', { names: shown, count: entries.length - MOST_NAMES })
      : shown;
  };
  const children = trace.childrenOf(step);
  const ahead = nextEntries(cursor, map, children.length + 1);
  const next: number | undefined = ahead[0];
  const change = trace.boundAt(step);
  const bound = change ? formatCost(change.value) : '';
  const meeting = change && change.place >= 0 ? markedName(map, change.place) : '';
  const kind = trace.kindOf(step);

  if (kind === Step.Meet)
    return [
      t(
        order.kind === 'queue'
          ? 'step.met.layers'
          : trace.header.algorithm === 'bi-astar'
            ? 'step.met.either'
            : 'step.met.sum',
        { name: meeting, bound },
      ),
    ];
  if (kind === Step.Begin) {
    const values = { names: list(children), bound, iteration: trace.iterationAt(step) + 1 };
    return [
      t(
        sides === 2
          ? 'step.begin.twoWay'
          : change
            ? step === 0 && boundKind(trace) === 'f'
              ? 'step.begin.firstF'
              : `step.begin.${boundKind(trace) as 'depth' | 'f'}`
            : trace.fromGoals
              ? 'step.begin.back'
              : 'step.begin',
        values,
      ),
    ];
  }
  const values = {
    name: name(current),
    g: formatCost(trace.gOf(current)),
    key: key(current),
    letter: keyLetter(trace),
    bound,
    width: rules.beamWidth,
  };
  if (kind === Step.Skip) return [t('step.skip', values)];
  if (kind === Step.Cut)
    return [t(order.kind === 'beam' ? 'step.cut.beam' : `step.cut.${boundKind(trace)}`, values)];
  if (kind === Step.Goal) {
    const onSight = rules.goalTest === 'generation' && trace.depthOf(current) > 0;
    return [
      t(change?.step === step ? 'step.goalBest' : onSight ? 'step.goalOnSight' : `step.${target}`, values),
    ];
  }

  const side =
    sides === 2
      ? t(trace.sideOf(current) ? 'step.side.back' : 'step.side.forward') + t('sentence.separator')
      : '';
  const rival = ahead.find((entry) => !children.includes(entry));
  const tied =
    order.kind === 'best' &&
    sides === 1 &&
    rival !== undefined &&
    compareKeys(trace, map)(current, rival) === 0;
  const reason: MessageKey = tied
    ? 'step.expand.tied'
    : order.kind === 'stack' && order.byH
      ? 'step.expand.hill'
      : order.kind === 'best' && sides === 2
        ? 'step.expand.side'
        : `step.expand.${order.kind}`;
  const sentences = [
    side + t(reason, { ...values, other: tied ? name(rival) : '', rule: t(`tie.${rules.ties}`) }),
  ];

  const isCheaper = (entry: number): boolean => {
    const before = cursor.previousOf(entry);
    return order.kind === 'best' && before !== NO_ENTRY && trace.gOf(entry) < trace.gOf(before);
  };
  const fresh = children.filter((entry) => !isCheaper(entry));
  if (fresh.length > 0) sentences.push(t('step.joins', { names: list(fresh), count: fresh.length }));
  for (const entry of children.filter(isCheaper).slice(0, 2)) {
    const [from, to] = [cursor.previousOf(entry), entry].map((either) => formatCost(trace.gOf(either)));
    sentences.push(
      t(cursor.isReopening(entry) ? 'step.reopened' : 'step.cheaper', { name: name(entry), from, to }),
    );
  }
  if (children.length === 0) sentences.push(t('step.nothingNew'));
  if (change?.step === step) sentences.push(t('step.meets', { name: meeting, bound }));

  const goal = children.find((entry) => trace.targets.includes(trace.placeOf(entry)));
  if (
    goal !== undefined &&
    next !== undefined &&
    next !== goal &&
    rules.goalTest === 'expansion' &&
    sides === 1
  ) {
    const mayBeCheaper =
      order.kind === 'best' && order.gWeight > 0 && compareKeys(trace, map)(next, goal) < 0;
    sentences.push(
      t(mayBeCheaper ? `step.${target}Waits` : `step.${target}Queued`, { name: name(next), key: key(next) }),
    );
  }
  return sentences;
}

/** The iteration and the bound that hold at a step, for a search that has them. */
export function boundFacts(trace: Trace, step: number, t: Translate): string[] {
  const bound = trace.boundAt(step);
  return [
    ...(trace.beginnings.length > 1
      ? [t('inspector.iteration', { number: trace.iterationAt(step) + 1 })]
      : []),
    ...(bound ? [t(`inspector.bound.${boundKind(trace)}`, { bound: formatCost(bound.value) })] : []),
  ];
}
