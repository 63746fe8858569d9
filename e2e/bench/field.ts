// Times the flow field on the CPU, and its figures in a pan. `node build/run-script.mjs e2e/bench/field.ts [PART…]`
import { fieldFigures } from '../../shared/field/figures';
import { flowField } from '../../shared/field/flow-field';
import { routeFrom } from '../../shared/field/route';
import { translator } from '../../shared/locales/translate';
import { FIRST_RECIPE, generate } from '../../shared/maps/generators/catalogue';
import type { Grid } from '../../shared/maps/grid';
import { THEMES } from '../../shared/scene/theme';
import { Engine, finish } from '../../shared/search/solve';
import { GridMoves } from '../../shared/search/spaces/grid-moves';
import { median, report, runParts } from './report';
import { checkCost, scenario, SEVEN } from './timing';

const SIDE = 4096;

function timed<T>(work: () => T): [result: T, ms: number] {
  const began = performance.now();
  return [work(), performance.now() - began];
}

async function seven() {
  for (const name of SEVEN) {
    const { grid, cases } = await scenario(name, 5);
    const engine = new Engine(grid);
    const times = cases.map(({ start, goals, best }) => {
      const field = finish(flowField(engine, goals));
      checkCost('The field', field.costs[start!], best);
      checkCost('Its route', routeFrom(field, grid, start!)?.cost ?? null, best);
      return field.ms;
    });
    report(`Field of ${name}, median`, median(times), 'ms');
  }
}

function large() {
  for (const generator of ['empty', 'noise', 'backtracker'] as const) {
    const { map, query } = generate(
      { ...FIRST_RECIPE, generator, width: SIDE, height: SIDE },
      translator('en'),
    );
    const grid: Grid = { ...(map as Grid), moves: '8' };
    const field = finish(flowField(new Engine(grid), query.goals));
    report(`Field of ${generator}, ${SIDE}²`, field.ms, 'ms');
    report(
      '  legal moves, which the window works out for the shader',
      timed(() => new GridMoves(grid))[1],
      'ms',
    );
    const [route, ms] = timed(() => routeFrom(field, grid, query.start!)!);
    report(`  route of ${route.places.length} cells`, ms, 'ms');
    for (const scale of [0.22, 1.3, 5, 27]) {
      const frames = Array.from({ length: 120 }, (_, frame) => {
        const along = SIDE / 2 + (8 * (frame - 60)) / scale;
        const view = { x: along, y: along, scale, width: 1600, height: 1000, pixelRatio: 1 };
        return timed(() => fieldFigures(field, grid, view, THEMES.light))[1];
      });
      report(`  figures at ${scale} px a cell: first frame`, frames[0], 'ms');
      report(`  figures at ${scale} px a cell: median frame of a pan`, median(frames), 'ms', { atMost: 4 });
    }
  }
}

await runParts({ seven, large });
