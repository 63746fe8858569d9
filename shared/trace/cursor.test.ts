import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { example } from '../maps/examples/catalogue';
import { placeName } from '../maps/places';
import { ALGORITHMS } from '../search/algorithms/catalogue';
import { Step } from '../search/listener';
import { ALGORITHM_IDS } from '../search/settings';
import { Engine, finish, solve } from '../search/solve';
import { documents, grids } from '../testing/random-maps';
import { ruleSets } from '../testing/random-settings';
import { graphOf, run } from '../testing/run';
import { serves } from '../testing/serves';
import { Cursor } from './cursor';
import { keyOf, nextEntries } from './frontier-order';
import { TraceRecorder } from './recorder';
import { Trace } from './trace';

const romania = example('romania');

const stateOf = (cursor) =>
  JSON.stringify([
    [...cursor.marks],
    [...cursor.marks.keys()].map((slot) => cursor.entryAt(slot)),
    cursor.frontier(),
  ]);

test('the frontier at step 4 of A* from Arad', () => {
  const { trace } = run(romania);
  const cursor = new Cursor(trace);
  cursor.seek(4);
  const rows = nextEntries(cursor, romania.map, 9).map(
    (entry) => `${placeName(romania.map, trace.placeOf(entry))} ${keyOf(trace, entry)}`,
  );
  expect(rows.join(', ')).toBe(
    'Pitesti 417, Timisoara 447, Zerind 449, Bucharest 450, Craiova 526, Oradea 671',
  );
});

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  test('seeking in any order gives the state of playing, and the first row is taken next', () => {
    const property = fc.property(
      ALGORITHMS[algorithm].unavailable ? grids(7, true) : documents.filter(serves(algorithm)),
      ruleSets,
      fc.array(fc.nat()),
      (document, rules, seeks) => {
        const { trace } = run(document, { algorithm, rules: { ...rules, budget: 40 } });
        const played = new Cursor(trace);
        const states = [];
        for (let step = 0; step <= trace.lastStep; step++) {
          const goalOnSight =
            trace.kindOf(step) === Step.Goal && trace.header.rules.goalTest === 'generation';
          if (trace.columns.taken[step] >= 0 && !goalOnSight)
            expect(nextEntries(played, document.map, 2)[0]).toBe(trace.columns.taken[step]);
          played.seek(step);
          states.push(stateOf(played));
        }
        const sought = new Cursor(trace, 3);
        for (const seek of [...seeks, 0]) {
          sought.seek(seek % states.length);
          if (seek % 2) sought.addCheckpoint();
          expect(stateOf(sought)).toBe(states[seek % states.length]);
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
  });
});

test('a full trace stops the recording, not the search', () => {
  const recorder = new TraceRecorder(8);
  const result = finish(solve(new Engine(romania.map), romania.query, romania.search, { recorder }));
  expect([result.cost, recorder.full, Trace.of(recorder).lastStep]).toEqual([418, true, 2]);
});

test('a reopened node leaves the closed list until it is expanded again', () => {
  const document = graphOf('S-A 1, S-B 4, A-B 2, A-C 5, A-G 12, B-C 2, C-G 3', 'S G', {
    S: 7,
    A: 6,
    B: 2,
    C: 1,
  });
  const cursor = new Cursor(run(document).trace);
  const closedAt = (step) => (
    cursor.seek(step),
    cursor
      .closed(9)
      .places.map((place) => placeName(document.map, place))
      .join('')
  );
  expect([2, 3, 4].map(closedAt)).toEqual(['SB', 'SA', 'SAB']);
});
