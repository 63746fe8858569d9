import { medianTimes, peakFrontier } from '#shared/analysis/comparison';
import { diagnose } from '#shared/analysis/diagnosis';
import type { SearchOrder, SearchReport } from '#shared/ipc/jobs';
import { describeError } from '#shared/locales/problem';
import { solve, type Engine, type Result } from '#shared/search/solve';
import { TraceRecorder } from '#shared/trace/recorder';
import { Trace } from '#shared/trace/trace';
import type { Bench, Work } from './jobs';

/** How long a search runs before it sends what it has. */
const CHUNK_MS = 12;
/** A pause after the first steps of a watched search, so that drawing them does not compete with the rest. */
const HEAD_START_MS = 40;

interface Ended {
  index: number;
  result: Result;
  /** Kept only in a comparison, and only if it is whole. */
  trace: Trace | null;
}

/** The searches first, since the window waits for them; then what is said about them. */
export function* searchJob(
  { engine, document }: Bench,
  order: SearchOrder,
  send: (report: SearchReport) => void,
): Work {
  const { query, searches, record } = order;
  const ended: Ended[] = [];
  for (const index of searches.keys()) {
    try {
      ended.push(yield* streamed(engine, order, index, send));
    } catch (error) {
      send({ index, type: 'refused', message: describeError(error) });
    }
  }
  if (!record) return;
  for (const { index, result, trace } of ended) {
    const diagnosis = yield* diagnose(engine, { query, frame: document.frame }, searches[index], result);
    if (diagnosis) send({ index, type: 'diagnosis', diagnosis });
    if (trace) send({ index, type: 'peak', peak: yield* peakFrontier(trace) });
  }
  if (searches.length === 1) return;
  const times = yield* medianTimes(
    engine,
    query,
    ended.map(({ index }) => searches[index]),
  );
  ended.forEach(({ index }, i) => send({ index, type: 'timed', medianMs: times[i] }));
}

function* streamed(
  engine: Engine,
  { query, searches, record, watched }: SearchOrder,
  index: number,
  send: (report: SearchReport) => void,
): Work<Ended> {
  const recorder = record ? new TraceRecorder() : undefined;
  const solving = solve(engine, query, searches[index], { recorder });
  let trace: Trace | null = null;
  for (let first = watched && searches.length === 1, due = 0; ;) {
    const slice = solving.next();
    const columns = slice.done || performance.now() >= due ? recorder?.flush() : null;
    if (columns) {
      send({ index, type: 'chunk', header: recorder!.header!, columns });
      if (searches.length > 1) (trace ??= new Trace(recorder!.header!)).append(columns);
      due = performance.now() + CHUNK_MS;
    }
    if (slice.done) {
      const truncated = recorder?.full ?? false;
      send({ index, type: 'done', result: slice.value, truncated });
      return { index, result: slice.value, trace: truncated ? null : trace };
    }
    yield first && columns ? performance.now() + HEAD_START_MS : undefined;
    first &&= !columns;
  }
}
