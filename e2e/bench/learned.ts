// The learned heuristic against the default, on queries that training never saw. Checks every answer.
import { seeded } from '../../shared/maps/generators/random';
import { roadNetwork } from '../../shared/maps/generators/roads';
import { USUAL_SEED } from '../../shared/search/heuristics/learned/model';
import { train } from '../../shared/search/heuristics/learned/train';
import type { HeuristicId } from '../../shared/search/settings';
import { Engine, finish } from '../../shared/search/solve';
import { report, runParts } from './report';
import { checkCost, geometricMean, race, scenario, search, SEVEN, type Contestant } from './timing';

function trained(engine: Engine) {
  const result = finish(train(engine, USUAL_SEED, () => {}));
  if (result.disagreements > 0) throw new Error(`${result.disagreements} costs disagreed`);
  return result;
}

/** Counts each query's set-up too, since that is where the learned heuristic picks its tables. */
function withSetUp(engine: Engine, heuristic: HeuristicId): Contestant {
  return (each) => {
    const { cost, setupMs, searchMs } = search(engine, each, { heuristic });
    checkCost(heuristic, cost, each.best);
    return setupMs + searchMs;
  };
}

async function seven() {
  const heuristics = ['octile', 'learned'] as const;
  const [savings, speedUps, trainings]: number[][] = [[], [], []];
  for (const name of SEVEN) {
    const { grid, cases } = await scenario(name);
    const engine = new Engine(grid);
    const { trainingMs, tableBytes } = trained(engine);
    const [before, after] = heuristics.map((heuristic) =>
      cases.reduce((sum, each) => sum + search(engine, each, { heuristic }).expanded, 0),
    );
    const [slow, quick] = race(
      cases,
      heuristics.map((heuristic) => withSetUp(engine, heuristic)),
      3,
    );
    savings.push(before / after);
    speedUps.push(slow / quick);
    if (grid.cells.length <= 512 * 512) trainings.push(trainingMs / 1000);
    report(`  ${name}: training, for ${(tableBytes / 1e6).toFixed(0)} MB of tables`, trainingMs / 1000, 's');
    report(`  ${name}: ${after} expansions against ${before}`, before / after, '×');
    report(`  ${name}: ${quick.toFixed(1)} ms against ${slow.toFixed(1)} ms`, slow / quick, '×');
  }
  report('Learned against octile: expansions, geometric mean', geometricMean(savings), '×', { atLeast: 4 });
  report('Learned against octile: time, geometric mean', geometricMean(speedUps), '×', { atLeast: 2.5 });
  report('The longest training on a map of up to 512²', Math.max(...trainings), 's', { atMost: 10 });
}

function roads() {
  const result = trained(new Engine(roadNetwork(250_000, seeded(1))));
  report('Training on 250,000 nodes', result.trainingMs / 1000, 's');
  report('Learned against the default: expansions', result.default.expanded / result.learned.expanded, '×');
  report('Learned against the default: time', result.default.searchMs / result.learned.searchMs, '×');
}

await runParts({ seven, roads });
