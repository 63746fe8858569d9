// Walks the benchmark seven while small obstacles appear just ahead, and sets each repair against a fresh A*.
import { RunBuilder } from '../../shared/maps/cell-runs';
import { newDocument } from '../../shared/maps/document';
import { applyEdit, type Edit } from '../../shared/maps/edits';
import { seeded, type Random } from '../../shared/maps/generators/random';
import { cellAt, cellPoint, WALL, type Grid } from '../../shared/maps/grid';
import { Replanner } from '../../shared/replan/replanner';
import type { Repair, ReplanSettings } from '../../shared/replan/tick';
import { Engine, finish } from '../../shared/search/solve';
import { median, report, runParts } from './report';
import { checkCost, scenario, search, SEVEN, type Case } from './timing';

const WALKS = 10;
const MOVES_BETWEEN = 25;

interface Sample extends Omit<Repair, 'touched'> {
  /** The moves that were left before the obstacle, and how much dearer it made the way. */
  movesLeft: number;
  detour: number;
}

/** A square of 1 to 3 cells a side, on the plan and 3 to 8 moves ahead. It leaves both ends free. */
function obstacle(grid: Grid, plan: number[], random: Random): Edit {
  const [x, y] = cellPoint(grid, plan[3 + random.below(6)]);
  const side = 1 + random.below(3);
  const runs = new RunBuilder(grid.width);
  for (let i = 0; i < side * side; i++) {
    const cell = cellAt(grid, x - (side >> 1) + (i % side), y - (side >> 1) + Math.floor(i / side));
    if (cell >= 0 && cell !== plan[0] && cell !== plan.at(-1)) runs.add(cell, WALL);
  }
  return { type: 'cells', runs: runs.runs() };
}

function walk(grid: Grid, query: Case, algorithm: ReplanSettings['algorithm'], random: Random) {
  const document = newDocument('', structuredClone(grid), query);
  const engine = new Engine(document.map);
  const replanner = new Replanner(document, { algorithm, sensorRange: null });
  const opening = finish(replanner.tick([], 0));
  let { places, cost } = opening.plan!;
  checkCost(algorithm, cost, query.best);
  const samples: Sample[] = [];
  while (cost !== null && places.length > MOVES_BETWEEN + 10) {
    const costLeft = cost - finish(replanner.tick([], MOVES_BETWEEN)).walked.cost;
    const ahead = places.slice(MOVES_BETWEEN);
    const edit = obstacle(grid, ahead, random);
    engine.edited(document.map, applyEdit(document, edit));
    const { plan, repair } = finish(replanner.tick([edit], 0));
    ({ places, cost } = plan!);
    checkCost(algorithm, cost ?? -1, search(engine, { ...query, start: ahead[0] }).cost ?? -1);
    const { expanded, ms, afresh, astar } = repair!;
    samples.push({
      expanded,
      ms,
      afresh,
      astar,
      movesLeft: ahead.length - 1,
      detour: (cost ?? Infinity) - costLeft,
    });
  }
  return { first: opening.repair!, samples };
}

const saving = ({ expanded, astar }: Sample) => astar.expanded / Math.max(1, expanded);
const loses = ({ expanded, astar }: Sample) => expanded > astar.expanded;
const total = (works: { ms: number }[]) => works.reduce((sum, { ms }) => sum + ms, 0);

/** The first kind that fits a lost case is the one that it counts under. */
const KINDS: [string, (sample: Sample) => boolean][] = [
  ['the goal was cut off', ({ detour }) => detour === Infinity],
  ['open ground: A* expanded under 3 cells a move', ({ astar, movesLeft }) => astar.expanded < 3 * movesLeft],
  ['a passage was shut: the way grew by over 5', ({ detour }) => detour > 5],
  ['a small detour', () => true],
];

async function walks(algorithm: ReplanSettings['algorithm']) {
  const [all, firsts]: [Sample[], Repair[]] = [[], []];
  for (const name of SEVEN) {
    const { grid, cases } = await scenario(name, WALKS);
    const random = seeded(1);
    const done = cases.map((query) => walk(grid, query, algorithm, random));
    const samples = done.flatMap((each) => each.samples);
    all.push(...samples);
    firsts.push(...done.map(({ first }) => first));
    const [ours, theirs] = [samples, samples.map(({ astar }) => astar)].map((works) =>
      median(works.map(({ expanded }) => expanded)),
    );
    report(
      `  ${name}: ${samples.length} repairs, ${ours} against ${theirs}, ${samples.filter(loses).length} lost`,
      median(samples.map(saving)),
      '×',
    );
  }
  const target = algorithm === 'dstar-lite' ? { atLeast: 10 } : undefined;
  const fresh = all.map(({ astar }) => astar);
  report(`${algorithm}: median of A*'s expansions over a repair's`, median(all.map(saving)), '×', target);
  report('  median repair', median(all.map(({ ms }) => ms)), 'ms');
  report('  median fresh A*', median(fresh.map(({ ms }) => ms)), 'ms');
  report("  A*'s time over the repairs', in all", total(fresh) / total(all), '×');
  report(
    "  the first searches' time over A*'s",
    total(firsts) / total(firsts.map(({ astar }) => astar)),
    '×',
  );
  report(
    '  repairs that take longer than A*',
    (100 * all.filter(({ ms, astar }) => ms > astar.ms).length) / all.length,
    '%',
  );
  const lost = all.filter(loses);
  report(`  repairs that expand more than A*, of ${all.length}`, (100 * lost.length) / all.length, '%');
  for (const kind of KINDS) {
    const cases = lost.filter((sample) => KINDS.find(([, fits]) => fits(sample)) === kind);
    report(`    ${kind[0]}`, cases.length, 'repairs');
  }
}

await runParts({ 'dstar-lite': () => walks('dstar-lite'), lpastar: () => walks('lpastar') });
