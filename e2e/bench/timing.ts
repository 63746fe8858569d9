import { readMap } from '../../shared/formats/catalogue';
import { readScenario, spread } from '../../shared/formats/movingai/scenario';
import type { Query } from '../../shared/maps/document';
import type { Grid } from '../../shared/maps/grid';
import { defaultSettings, type SearchSettings } from '../../shared/search/settings';
import { finish, solve, type Engine, type Result, type SolveOptions } from '../../shared/search/solve';
import { dataBytes } from './report';

export const SEVEN = [
  'brc202d',
  'AR0011SR',
  'Aftershock',
  'Berlin_0_1024',
  'maze512-32-0',
  'random512-10-0',
  '8room_000',
];

export interface Case extends Query {
  best: number;
}

/** A Moving AI map, and queries spread evenly through its scenario. */
export async function scenario(name: string, count = 40): Promise<{ grid: Grid; cases: Case[] }> {
  const grid = (await readMap(`${name}.map`, dataBytes('movingai', `${name}.map`))).document.map as Grid;
  const cell = ([x, y]: number[]) => y * grid.width + x;
  const queries = spread(readScenario(dataBytes('movingai', `${name}.map.scen`)), count);
  return {
    grid,
    cases: queries.map(({ start, goal, optimalCost }) => ({
      start: cell(start),
      goals: [cell(goal)],
      best: optimalCost,
    })),
  };
}

export function checkCost(who: string, cost: number | null, best: number): void {
  if (cost === null || Math.abs(cost - best) > 0.01)
    throw new Error(`${who} found ${cost} where the best is ${best}`);
}

export function search(
  engine: Engine,
  query: Query,
  settings: Partial<SearchSettings> = {},
  options: SolveOptions = {},
): Result {
  return finish(solve(engine, query, { ...defaultSettings(), ...settings }, { check: false, ...options }));
}

/** Answers a query, checks the answer, and returns the milliseconds that the search took. */
export type Contestant = (each: Case) => number;

export function pathlab(engine: Engine, settings: Partial<SearchSettings> = {}): Contestant {
  return (each) => {
    const { cost, searchMs } = search(engine, each, settings);
    checkCost('Pathlab', cost, each.best);
    return searchMs;
  };
}

/**
 * Each contestant's total over the cases, after a warm-up. They take turns on fifths of the cases, because
 * a shared machine's speed changes from second to second.
 */
export function race(cases: Case[], contestants: Contestant[], rounds = 1): number[] {
  const fifths = [0, 1, 2, 3, 4].map((fifth) => cases.filter((_, i) => i % 5 === fifth));
  const time = (contestant: Contestant, some: Case[]) =>
    some.reduce((sum, each) => sum + contestant(each), 0);
  for (const contestant of contestants) {
    const until = performance.now() + 300;
    for (let i = 0; performance.now() < until; i++) contestant(cases[i % cases.length]);
  }
  const totals = contestants.map(() => 0);
  for (let round = 0; round < rounds; round++) {
    for (const some of fifths) {
      contestants.forEach((contestant, i) => (totals[i] += time(contestant, some) / rounds));
    }
  }
  return totals;
}

export function geometricMean(numbers: number[]): number {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}
