import { formatCost } from '../locales/numbers';
import type { Translate } from '../locales/translate';
import type { AnyMap } from '../maps/document';
import { Step } from '../search/listener';
import type { Cursor } from '../trace/cursor';
import { compareKeys, keyOf, nextEntries } from '../trace/frontier-order';
import type { Trace } from '../trace/trace';
import { boundFacts, keyLetter, markedName } from './step-sentence';

export interface Verdict {
  /** `tie` is a choice that only the tie-breaking rule, or the order of neighbours, excludes. */
  kind: 'right' | 'tie' | 'wrong';
  sentence: string;
}

/** The next step after this one that takes a place to expand it, or as the goal. Null if there is none. */
export function nextQuestion(trace: Trace, after: number): number | null {
  for (let step = after + 1; step <= trace.lastStep; step++) {
    if (trace.kindOf(step) === Step.Expand || trace.kindOf(step) === Step.Goal) return step;
  }
  return null;
}

/** The rule by which the step after the cursor's chooses. */
export function ruleHint({ trace, step }: Cursor, t: Translate): string {
  const { order, rules } = trace.header;
  if (isGoalOnSight(trace, step + 1)) return t('hint.onSight');
  return t(order.kind === 'stack' && order.byH ? 'hint.hill' : `hint.${order.kind}`, {
    letter: keyLetter(trace),
    rule: t(`tie.${rules.ties}`),
  });
}

/** What the student needs to know and the map does not show: the bound, and whose turn it is. */
export function questionFacts({ trace, step }: Cursor, t: Translate): string[] {
  const turn =
    trace.header.sides === 2 && step < trace.lastStep
      ? [t(trace.sideOf(trace.columns.taken[step + 1]) ? 'practice.turn.back' : 'practice.turn.forward')]
      : [];
  return [...boundFacts(trace, step, t), ...turn];
}

function isGoalOnSight(trace: Trace, step: number): boolean {
  return trace.kindOf(step) === Step.Goal && trace.header.rules.goalTest === 'generation' && step > 1;
}

/** Whether the step after the cursor's takes this place, and why or why not. A miss does not give the answer away. */
export function judge(cursor: Cursor, map: AnyMap, place: number, t: Translate): Verdict {
  const { trace, step } = cursor;
  const { order, rules } = trace.header;
  const answer = trace.columns.taken[step + 1];
  const mine =
    trace.placeOf(answer) === place
      ? answer
      : nextEntries(cursor, map, cursor.frontierSize * 2).find((entry) => trace.placeOf(entry) === place);
  const values = { name: markedName(map, place), letter: keyLetter(trace), rule: t(`tie.${rules.ties}`) };
  const verdict = (kind: Verdict['kind'], key: Parameters<Translate>[0]): Verdict => ({
    kind,
    sentence: t(key, {
      ...values,
      key: mine === undefined ? '' : formatCost(keyOf(trace, mine) ?? trace.gOf(mine)),
    }),
  });
  const reason = order.kind === 'stack' && order.byH ? 'hill' : order.kind;
  if (mine === answer)
    return verdict('right', isGoalOnSight(trace, step + 1) ? 'judge.onSight' : `judge.right.${reason}`);
  if (mine === undefined)
    return verdict('wrong', cursor.hasExpanded(place) ? 'judge.closed' : 'judge.unreached');
  if (isGoalOnSight(trace, step + 1)) return verdict('wrong', 'hint.onSight');
  if (trace.sideOf(mine) !== trace.sideOf(answer)) return verdict('wrong', 'judge.otherSide');
  const sameKey = compareKeys(trace, map)(mine, answer) === 0;
  const siblings = trace.birthOf(mine) === trace.birthOf(answer);
  const sameLevel = trace.depthOf(mine) === trace.depthOf(answer);
  if (reason === 'queue')
    return sameLevel ? verdict('tie', 'judge.tie.queue') : verdict('wrong', 'judge.deeper');
  if (reason === 'beam' && !sameLevel) return verdict('wrong', 'judge.deeper');
  if (order.kind === 'stack' && !siblings) return verdict('wrong', 'judge.shallower');
  if (reason === 'stack') return verdict('tie', 'judge.tie.stack');
  return sameKey ? verdict('tie', 'judge.tie.key') : verdict('wrong', 'judge.higher');
}
