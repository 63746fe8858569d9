import type { MessageKey } from '../locales/translate';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import { Step } from '../search/listener';
import { remembersPlaces, replacesDuplicates } from '../search/pruning';
import type { AlgorithmId, Rules } from '../search/settings';
import type { Cursor } from '../trace/cursor';

export type LineRole =
  'outer' | 'loop' | 'take' | 'cut' | 'skip' | 'goal' | 'neighbours' | 'add' | 'meet' | 'end';

export interface CodeLine {
  role: LineRole;
  text: MessageKey;
  indent: number;
}

/** The algorithm as it runs under these rules. */
export function pseudocode(algorithm: AlgorithmId, rules: Rules): CodeLine[] {
  const { pseudocode: own, twoWay } = ALGORITHMS[algorithm];
  const line = (role: LineRole, text: MessageKey | false | undefined, indent: number): CodeLine[] =>
    text ? [{ role, text, indent: indent + (own.outer ? 1 : 0) }] : [];
  const onSight = rules.goalTest === 'generation';
  return [
    line('outer', own.outer, -1),
    line('loop', own.loop ?? 'code.while', 0),
    line('take', own.take, 1),
    line('cut', own.cut, 1),
    line(
      'skip',
      remembersPlaces(rules) && rules.pruning !== 'visited' && !replacesDuplicates(rules) && 'code.skip',
      1,
    ),
    line('goal', !onSight && !twoWay && (own.goal ?? 'code.goal'), 1),
    line('neighbours', own.neighbours ?? 'code.neighbours', 1),
    line('add', own.add ?? `code.add.${rules.pruning}`, 2),
    line('goal', onSight && 'code.goalChild', 2),
    line('meet', own.meet, 2),
    line('end', own.end ?? 'code.fail', 0),
  ].flat();
}

/** The line on which the cursor's step ended. */
export function currentLine({ trace, step }: Cursor): LineRole {
  switch (trace.kindOf(step)) {
    case Step.Begin:
      return ALGORITHMS[trace.header.algorithm].pseudocode.outer ? 'outer' : 'loop';
    case Step.Expand:
      if (trace.boundAt(step)?.step === step) return 'meet';
      return trace.childrenOf(step).length > 0 ? 'add' : 'neighbours';
    case Step.Goal:
      return 'goal';
    case Step.Skip:
      return 'skip';
    case Step.Cut:
      return 'cut';
    case Step.Meet:
      return 'end';
  }
}
