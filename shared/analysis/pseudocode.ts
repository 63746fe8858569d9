import type { MessageKey } from '../locales/translate';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import { Step } from '../search/listener';
import { remembersPlaces, replacesDuplicates } from '../search/pruning';
import type { AlgorithmId, Rules } from '../search/settings';
import type { Cursor } from '../trace/cursor';

export type LineRole = 'loop' | 'take' | 'skip' | 'goal' | 'neighbours' | 'add' | 'fail';

export interface CodeLine {
  role: LineRole;
  text: MessageKey;
  indent: number;
}

/** The algorithm as it runs under these rules. */
export function pseudocode(algorithm: AlgorithmId, rules: Rules): CodeLine[] {
  const line = (role: LineRole, text: MessageKey, indent: number, shown = true): CodeLine[] =>
    shown ? [{ role, text, indent }] : [];
  const onSight = rules.goalTest === 'generation';
  return [
    line('loop', 'code.while', 0),
    line('take', ALGORITHMS[algorithm].pseudocode.take, 1),
    line(
      'skip',
      'code.skip',
      1,
      remembersPlaces(rules) && rules.pruning !== 'visited' && !replacesDuplicates(rules),
    ),
    line('goal', 'code.goal', 1, !onSight),
    line('neighbours', 'code.neighbours', 1),
    line('add', `code.add.${rules.pruning}`, 2),
    line('goal', 'code.goalChild', 2, onSight),
    line('fail', 'code.fail', 0),
  ].flat();
}

/** The line on which the cursor's step ended. */
export function currentLine({ trace, step }: Cursor): LineRole {
  if (trace.kindOf(step) === Step.Expand) return trace.childrenOf(step).length > 0 ? 'add' : 'neighbours';
  return (
    ({ [Step.Begin]: 'loop', [Step.Goal]: 'goal' } as Record<number, LineRole>)[trace.kindOf(step)] ?? 'skip'
  );
}
