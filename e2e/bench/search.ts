// Times the engine beside the npm peers, and checks every answer. `npm run bench [-- PART…]`
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seeded } from '../../shared/maps/generators/random';
import { roadNetwork } from '../../shared/maps/generators/roads';
import { emptyGrid, WALL } from '../../shared/maps/grid';
import { Engine } from '../../shared/search/solve';
import { TraceRecorder } from '../../shared/trace/recorder';
import { ngraph, pathfinding } from './peers';
import { median, report, runParts } from './report';
import { checkCost, geometricMean, pathlab, race, scenario, search, SEVEN, type Contestant } from './timing';

async function againstPathfinding(
  algorithm: 'astar' | 'jps',
  finder: 'AStarFinder' | 'JumpPointFinder',
  atLeast: number,
) {
  const ratios = [];
  for (const name of SEVEN) {
    const { grid, cases } = await scenario(name);
    const engine = new Engine(grid);
    const { setupMs } = search(engine, cases[0], { algorithm });
    const [ours, theirs] = race(cases, [pathlab(engine, { algorithm }), pathfinding(grid, finder)]);
    ratios.push(theirs / ours);
    report(`  ${name}: ${ours.toFixed(1)} ms against ${theirs.toFixed(0)} ms`, theirs / ours, '×');
    if (grid.width === 1024) report(`  ${name}: set-up`, setupMs, 'ms', { atMost: 300 });
  }
  report(`${algorithm} against pathfinding, geometric mean`, geometricMean(ratios), '×', { atLeast });
}

function roads() {
  const random = seeded(1);
  const graph = roadNetwork(250_000, random);
  const engine = new Engine(graph);
  const cases = Array.from({ length: 40 }, () => ({
    start: random.below(250_000),
    goals: [random.below(250_000)],
  })).map((query) => ({ ...query, best: search(engine, query).cost! }));
  report('  landmarks: set-up', search(engine, cases[0], { heuristic: 'landmarks' }).setupMs, 'ms');
  const totals = race(cases, [
    pathlab(engine),
    pathlab(engine, { heuristic: 'landmarks' }),
    ...ngraph(graph),
  ]);
  ['Pathlab', 'Pathlab with landmarks', 'ngraph.path A*', 'ngraph.path NBA*'].forEach((name, i) =>
    report(`  ${name}`, totals[i], 'ms'),
  );
  const [plain, guided, ...peers] = totals;
  const theirs = Math.min(...peers);
  report('A* on 250,000 nodes against the faster of ngraph.path', theirs / plain, '×', { atLeast: 12 });
  report('The same with landmarks', theirs / guided, '×', { atLeast: 40 });
}

async function recording() {
  const [slowdowns, sizes] = [[], []];
  for (const name of SEVEN) {
    const { grid, cases } = await scenario(name);
    const engine = new Engine(grid);
    let [bytes, expansions] = [0, 0];
    const recording: Contestant = (each) => {
      const recorder = new TraceRecorder();
      const { cost, expanded, searchMs } = search(engine, each, {}, { recorder });
      checkCost('Pathlab', cost, each.best);
      const began = performance.now();
      for (const column of Object.values(recorder.flush()!)) bytes += column?.byteLength ?? 0;
      expansions += expanded;
      return searchMs + performance.now() - began;
    };
    const [recorded, unrecorded] = race(cases, [recording, pathlab(engine)], 2);
    slowdowns.push(recorded / unrecorded);
    sizes.push(bytes / expansions);
    report(`  ${name}: ${sizes.at(-1).toFixed(1)} bytes an expansion`, slowdowns.at(-1), '×');
  }
  report('Recording against not recording, geometric mean', geometricMean(slowdowns), '×', { atMost: 2 });
  report('Trace size, geometric mean', geometricMean(sizes), 'bytes', { atMost: 48 });
}

function shortQuery() {
  const [small, large] = [256, 4096].map((side) => {
    const grid = emptyGrid(side, side, '8');
    for (let y = 90; y < 110; y++) grid.cells[y * side + 100] = WALL;
    const engine = new Engine(grid);
    const query = { start: 100 * side + 90, goals: [100 * side + 110] };
    return () => {
      const began = performance.now();
      for (let i = 0; i < 2000; i++) search(engine, query);
      return (performance.now() - began) / 2;
    };
  });
  const rounds = Array.from({ length: 7 }, () => [small(), large()]);
  const [onSmall, onLarge] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  report(
    `A short query on 4096² against 256²: ${onLarge.toFixed(0)} µs, ${onSmall.toFixed(0)} µs`,
    onLarge / onSmall,
    '×',
    { atMost: 2 },
  );
}

function state() {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const allocated = () => {
    collectGarbage();
    collectGarbage();
    const { arrayBuffers, heapUsed } = process.memoryUsage();
    return arrayBuffers + heapUsed;
  };
  const grid = emptyGrid(2048, 2048, '8');
  const before = allocated();
  const engine = new Engine(grid);
  search(engine, { start: 0, goals: [grid.cells.length - 1] }, { algorithm: 'dijkstra' });
  report(
    'Memory after a search of all of 2048², moves included',
    (allocated() - before) / engine.map.cells.length,
    'bytes/cell',
    { atMost: 24 },
  );
}

await runParts({
  astar: () => againstPathfinding('astar', 'AStarFinder', 22),
  jps: () => againstPathfinding('jps', 'JumpPointFinder', 170),
  roads,
  recording,
  short: shortQuery,
  state,
});
