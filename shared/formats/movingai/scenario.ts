import { Problem } from '../../locales/problem';
import type { Query } from '../../maps/document';
import { cellAt, isPassable, type Grid } from '../../maps/grid';
import { splitFileName } from '../file-name';
import { decodeText, excerpt } from '../text';

export interface ScenarioQuery {
  line: number;
  /** A base name: the folders that scenario files give are seldom right. */
  map: string;
  width: number;
  height: number;
  start: [x: number, y: number];
  goal: [x: number, y: number];
  /** With 8 moves, diagonals of √2 and no corner cutting. Some files round it to two decimals. */
  optimalCost: number;
}

const NUMBERS = 7;

export function readScenario(bytes: Uint8Array): ScenarioQuery[] {
  return parseScenario(decodeText(bytes));
}

export function parseScenario(source: string): ScenarioQuery[] {
  const lines = source.split('\n');
  const queries: ScenarioQuery[] = [];
  lines.forEach((text, index) => {
    if (/^(version\s+1(\.0)?)?$/i.test(text.trim())) return;
    const line = index + 1;
    // A map's name can hold spaces, so the numbers are counted from the end.
    const [bucket, ...fields] = text.trim().split(/\s+/);
    const numbers = fields.slice(-NUMBERS).map(Number);
    const [width, height, startX, startY, goalX, goalY, optimalCost] = numbers;
    const whole = [Number(bucket), ...numbers.slice(0, -1)].every(Number.isInteger);
    if (fields.length <= NUMBERS || !whole || !(optimalCost >= 0)) {
      if (queries.length > 0 && line === lines.length) throw new Problem('file.truncated', { line });
      throw new Problem('scenario.line', { line, text: excerpt(text) });
    }
    const map = splitFileName(fields.slice(0, -NUMBERS).join(' ')).base;
    queries.push({ line, map, width, height, start: [startX, startY], goal: [goalX, goalY], optimalCost });
  });
  if (queries.length === 0) throw new Problem('scenario.empty');
  return queries;
}

export function endsOf(grid: Grid, { line, width, height, start, goal }: ScenarioQuery): Query {
  if (width !== grid.width || height !== grid.height) {
    throw new Problem('scenario.otherSize', {
      line,
      width,
      height,
      mapWidth: grid.width,
      mapHeight: grid.height,
    });
  }
  const cellOf = ([x, y]: [number, number]): number => {
    const cell = cellAt(grid, x, y);
    if (cell < 0) throw new Problem('scenario.offMap', { line, x, y });
    if (!isPassable(grid, cell)) throw new Problem('scenario.inWall', { line, x, y });
    return cell;
  };
  return { start: cellOf(start), goals: [cellOf(goal)] };
}

/** Scenario files are sorted by length, so the middle query of each equal share is a fair sample. */
export function spread(queries: ScenarioQuery[], count = Infinity): ScenarioQuery[] {
  if (count >= queries.length) return queries;
  return Array.from(
    { length: count },
    (_, share) => queries[Math.floor(((share + 0.5) * queries.length) / count)],
  );
}
