import { formatCost } from '../locales/numbers';
import type { Message, MessageKey } from '../locales/translate';
import { hasBody } from '../maps/clearance';
import type { Frame, MapDocument, Query } from '../maps/document';
import { travelCost } from '../maps/distance';
import { WALL, type Grid } from '../maps/grid';
import { placeName } from '../maps/places';
import type { Annotation, Findings, Ink } from '../scene/findings';
import { maskTint } from '../scene/tints';
import type { Engine } from '../search/engine';
import type { Sliced } from '../search/frontier-search';
import type { SearchSettings } from '../search/settings';
import { prepare, SAME_COST, type Result } from '../search/solve';
import { walkingCost } from '../search/spaces/grid-space';
import { largestRadius } from './largest-radius';
import { regionReached } from './region';

/** Why a search found no path, or not the best one. */
export interface Diagnosis {
  why: Message[];
  /** The place whose h misled it. */
  blamed: number | null;
  /** With no path: by place, 1 where the start leads; and of those the nearest to a goal. */
  region: Uint8Array | null;
  nearest: number | null;
}

export function diagnosisFindings(
  { best, optimal }: Result,
  { blamed, region, nearest }: Diagnosis,
): Findings {
  const ring = (place: number | null, ink: Ink, key: MessageKey): Annotation[] =>
    place === null ? [] : [{ kind: 'rings', places: [place], ink, label: { key } }];
  return {
    tint: region && maskTint(region, 'region', { key: 'legend.region' }),
    annotations: [
      ...(best && !optimal
        ? [{ kind: 'route', ...best, ink: 'good', label: { key: 'legend.best' } } as const]
        : []),
      ...ring(blamed, 'danger', 'legend.blamed'),
      ...ring(nearest, 'warning', 'legend.nearest'),
    ],
  };
}

const NOTHING = { blamed: null, region: null, nearest: null };

/** Null where there is nothing to explain. */
export function* diagnose(
  engine: Engine,
  { query, frame }: Pick<MapDocument, 'query' | 'frame'>,
  settings: SearchSettings,
  result: Result,
): Sliced<Diagnosis | null> {
  const { map } = engine;
  const { status, optimal, best, bestCost, raise } = result;
  if (status === 'no-path' && !best) {
    const { region, count, nearest } = yield* regionReached(engine, query.start!, query.goals);
    const why: Message[] = [{ key: 'why.region', values: { count } }];
    if (map.kind === 'grid' && hasBody(map)) why.unshift(...(yield* tooWide(map, query, frame)));
    const isTooNear = (place: number): boolean =>
      map.kind === 'grid' && engine.gridMoves(map).cells[place] === WALL;
    if (isTooNear(query.start!)) why[why.length - 1] = { key: 'why.startTooNear' };
    else if (query.goals.every(isTooNear)) why.push({ key: 'why.goalTooNear' });
    if (nearest !== null && count > 1)
      why.push({ key: 'why.nearest', values: { name: placeName(map, nearest) } });
    return { why, blamed: null, region, nearest };
  }
  if (!best || optimal || raise) return null;

  const { algorithm, task } = yield* prepare(engine, query, settings);
  const faultless = { admissible: true, consistent: true };
  const promise = algorithm.guarantee(task.rules, faultless);
  if (promise !== 'cheapest') {
    const byRule =
      algorithm.guarantee({ ...task.rules, pruning: 'reopen', goalTest: 'expansion' }, faultless) ===
      'cheapest';
    const key = byRule
      ? task.rules.goalTest === 'generation'
        ? 'why.goalTest'
        : 'why.visited'
      : promise === 'fewest-edges' || promise === 'within-weight'
        ? (`why.${promise}` as const)
        : 'why.noPromise';
    return { ...NOTHING, why: [{ key, values: { weight: task.rules.weight } }] };
  }

  let g = 0;
  const moves = best.places
    .slice(1)
    .map((place, i) =>
      map.kind === 'graph' ? travelCost(map, best.edges[i]) : walkingCost(map, [best.places[i], place]),
    );
  if (algorithm.fromGoals) moves.reverse();
  const stops = (algorithm.fromGoals ? best.places.toReversed() : best.places).map((place, i) => {
    if (i > 0) g += moves[i - 1];
    return { place, g, h: task.heuristic.estimate(place) };
  });
  const slack = 1 + SAME_COST[map.kind];
  const over = stops.filter(({ g, h }) => g + h > bestCost! * slack);
  // The start is expanded whatever its h. The best path is held up where its f first reaches the cost found.
  const heldUp = over.find(
    (stop) => stop !== stops[0] && (stop.g + stop.h) * slack >= (result.cost ?? Infinity),
  );
  // Without reopening, a place is closed for good if the best way to it waits behind an inconsistent edge.
  const fall = stops.findIndex(({ g, h }, i) => i > 1 && stops[i - 1].g + stops[i - 1].h > (g + h) * slack);
  const culprit = heldUp ?? (task.rules.pruning === 'closed' && fall > 0 ? stops[fall - 1] : over[0]);
  if (!culprit) return null;
  const values = {
    name: placeName(map, culprit.place),
    h: formatCost(culprit.h),
    f: formatCost(culprit.g + culprit.h),
    trueCost: formatCost(g - culprit.g),
    next: fall > 0 ? placeName(map, stops[fall].place) : '',
  };
  const overestimate = algorithm.fromGoals ? 'why.overestimateBack' : 'why.overestimate';
  const key = over.includes(culprit) ? overestimate : 'why.inconsistent';
  return { ...NOTHING, blamed: culprit.place, why: [{ key, values }] };
}

function* tooWide(grid: Grid, query: Query, frame: Frame | null): Sliced<Message[]> {
  const radius = yield* largestRadius(grid, query);
  if (radius === null) return [];
  // Rounded down, so that the number that is shown does pass.
  const shown = (cells: number): string =>
    `${Math.floor(cells * (frame?.cellSize ?? 1) * 1000 + 1e-9) / 1000}${frame ? ` ${frame.unit}` : ''}`;
  return [{ key: 'why.radius', values: { radius: shown(grid.radius), largest: shown(radius) } }];
}
