import { boundFacts } from '../analysis/step-sentence';
import { formatCost } from '../locales/numbers';
import type { MessageKey, Translate } from '../locales/translate';
import type { AnyMap, MapDocument } from '../maps/document';
import { placeName } from '../maps/places';
import { Step } from '../search/listener';
import { NO_ENTRY } from '../trace/columns';
import { Cursor } from '../trace/cursor';
import { keyOf, nextEntries } from '../trace/frontier-order';
import type { Trace } from '../trace/trace';
import { queryText } from './map-content';
import type { Table } from './table-file';

const MOST_STEPS = 2000;
const MOST_LISTED = 40;
const FATES: Partial<Record<Step, MessageKey>> = {
  [Step.Goal]: 'steps.goal',
  [Step.Skip]: 'steps.skipped',
  [Step.Cut]: 'steps.cut',
};

/** A row for each step: what it took, and the frontier and the closed list after it. */
export function stepTable(trace: Trace, map: AnyMap, t: Translate): Pick<Table, 'heads' | 'rows' | 'notes'> {
  const { heuristic, sides } = trace.header;
  const letters = heuristic === 'zero' ? ['g'] : trace.keyWeights?.g ? ['g', 'h', 'f'] : ['g', 'h'];
  const name = (entry: number): string =>
    (sides === 2 && trace.sideOf(entry) ? '← ' : '') + placeName(map, trace.placeOf(entry));
  const numbers = (entry: number): string =>
    [trace.gOf(entry), trace.hOf(entry), keyOf(trace, entry) ?? 0]
      .slice(0, letters.length)
      .map(formatCost)
      .join(', ');
  // An entry stays in the frontier for many rows.
  const written: string[] = [];
  const listed = (entry: number): string => (written[entry] ??= `${name(entry)} (${numbers(entry)})`);
  const cursor = new Cursor(trace);
  const rows = Array.from({ length: Math.min(trace.lastStep, MOST_STEPS) + 1 }, (_, step) => {
    cursor.seek(step);
    const { current, frontierSize } = cursor;
    const fate = FATES[trace.kindOf(step)];
    const next = nextEntries(cursor, map, MOST_LISTED);
    const closed = cursor.closed(MOST_LISTED);
    return [
      step,
      current === NO_ENTRY
        ? boundFacts(trace, step, t).join(', ')
        : fate
          ? t(fate, { name: name(current) })
          : name(current),
      [
        ...next.map(listed),
        ...(frontierSize > next.length ? [t('inspector.more', { count: frontierSize - next.length })] : []),
      ].join('; '),
      [...(closed.more ? ['…'] : []), ...closed.places.map((place) => placeName(map, place))].join('; '),
    ];
  });
  return {
    heads: [
      t('inspector.step'),
      t('measure.expanded'),
      t('steps.frontier', { letters: letters.join(', ') }),
      t('inspector.closed'),
    ],
    rows,
    notes: trace.lastStep > MOST_STEPS ? [t('steps.first', { count: MOST_STEPS, all: trace.lastStep })] : [],
  };
}

/** With a title that says what was searched, and the data's credit. */
export function titled(table: Omit<Table, 'title'>, document: MapDocument, what: string): Table {
  const credit = document.source?.credit;
  return {
    ...table,
    title: [document.title, what, queryText(document)].filter(Boolean).join(' · '),
    notes: [...table.notes, ...(credit ? [credit] : [])],
  };
}
