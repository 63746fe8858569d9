import { formatCost } from '../locales/numbers';
import type { Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { placeName } from '../maps/places';
import { Step } from '../search/listener';
import { NO_ENTRY } from '../trace/columns';
import type { Cursor } from '../trace/cursor';
import { compareKeys, keyOf } from '../trace/frontier-order';

/** Stands on both sides of a place's name in a sentence, so that the window can set it in bold. */
export const NAME_MARK = '\uFDD1';
const MOST_NAMES = 4;

/** What this step did and why, with its real numbers. `next` is the entry that will be taken next. */
export function stepSentence(cursor: Cursor, map: AnyMap, next: number | undefined, t: Translate): string {
  const { trace, step, current } = cursor;
  const { order, heuristic } = trace.header;
  const name = (entry: number): string => NAME_MARK + placeName(map, trace.placeOf(entry)) + NAME_MARK;
  const key = (entry: number): string => formatCost(keyOf(trace, entry) ?? trace.gOf(entry));
  const list = (entries: number[]): string => {
    const names = entries
      .slice(0, MOST_NAMES)
      .map((entry) =>
        order.kind === 'best' ? t('step.nameAt', { name: name(entry), key: key(entry) }) : name(entry),
      );
    const shown = names.join(t('list.separator'));
    return entries.length > MOST_NAMES
      ? t('step.andMore', { names: shown, count: entries.length - MOST_NAMES })
      : shown;
  };
  const children = trace.childrenOf(step);

  switch (trace.kindOf(step)) {
    case Step.Begin:
      return t('step.begin', { names: list(children) });
    case Step.Skip:
      return t('step.skip', { name: name(current), g: formatCost(trace.gOf(current)) });
    case Step.Goal: {
      const onSight = trace.header.rules.goalTest === 'generation' && step > 1;
      return t(onSight ? 'step.goalOnSight' : 'step.goal', {
        name: name(current),
        g: formatCost(trace.gOf(current)),
      });
    }
  }

  const sentences: string[] = [];
  if (order.kind === 'best') {
    const letter = order.gWeight === 0 ? 'h' : heuristic === 'zero' ? 'g' : 'f';
    const tied =
      next !== undefined && !children.includes(next) && compareKeys(trace, map)(current, next) === 0;
    const values = {
      name: name(current),
      letter,
      key: key(current),
      other: tied ? name(next) : '',
      rule: t(`tie.${trace.header.rules.ties}`),
    };
    sentences.push(t(tied ? 'step.expand.tied' : 'step.expand.best', values));
  } else sentences.push(t(`step.expand.${order.kind}`, { name: name(current) }));

  const isCheaper = (entry: number): boolean => {
    const before = cursor.previousOf(entry);
    return order.kind === 'best' && before !== NO_ENTRY && trace.gOf(entry) < trace.gOf(before);
  };
  const fresh = children.filter((entry) => !isCheaper(entry));
  if (fresh.length > 0) sentences.push(t('step.joins', { names: list(fresh), count: fresh.length }));
  for (const entry of children.filter(isCheaper).slice(0, 2)) {
    const [from, to] = [cursor.previousOf(entry), entry].map((either) => formatCost(trace.gOf(either)));
    sentences.push(t('step.cheaper', { name: name(entry), from, to }));
  }
  if (children.length === 0) sentences.push(t('step.nothingNew'));

  const goal = children.find((entry) => trace.header.goals.includes(trace.placeOf(entry)));
  if (
    goal !== undefined &&
    next !== undefined &&
    next !== goal &&
    trace.header.rules.goalTest === 'expansion'
  ) {
    const mayBeCheaper =
      order.kind === 'best' && order.gWeight > 0 && compareKeys(trace, map)(next, goal) < 0;
    sentences.push(
      t(mayBeCheaper ? 'step.goalWaits' : 'step.goalQueued', { name: name(next), key: key(next) }),
    );
  }
  return sentences.join(t('sentence.separator'));
}
